// The methods of Mat and UMat that call operators.
#pragma once

#include "operators.hpp"

namespace clv::detail {

template <class Self>
Self Matrix<Self>::clone() const {
    Self copy;
    copyTo(copy);
    return copy;
}

template <class Self>
void Matrix<Self>::copyTo(OutputArray dst, InputArray mask) const {
    if (mask.empty()) return copyTo(dst);
    clv::copyTo(self(), dst, mask);
}

template <class Self>
void Matrix<Self>::copyTo(OutputArray dst) const {
    // Between the host and the device, the transfer is the copy.
    if constexpr (std::is_same_v<Self, UMat>) {
        if (dst.isMat()) return Output::deliver("copyTo: dst", self(), dst);
    } else if (dst.isUMat()) {
        return Output::upload(self(), dst);
    }
    clv::copyTo(self(), dst);
}

template <class Self>
void Matrix<Self>::convertTo(OutputArray dst, int rtype, double alpha, double beta) const {
    clv::convertTo(self(), dst, rtype, alpha, beta);
}

template <class Self>
double Matrix<Self>::dot(InputArray other) const {
    return clv::dot(self(), other);
}

template <class Self>
Self Matrix<Self>::mul(InputArray other, double scale) const {
    Self product;
    clv::multiply(self(), other, product, scale);
    return product;
}

template <class Self>
Self Matrix<Self>::t() const {
    Self transposed;
    clv::transpose(self(), transposed);
    return transposed;
}

template <class Self>
Self &Matrix<Self>::setTo(InputArray value, InputArray mask) {
    if (!value.isScalar()) refuse("setTo: value is a matrix; it must be a scalar");
    clv::setTo(self(), value.scalar(), mask);
    return self();
}

template <class Self>
Self &Matrix<Self>::setTo(InputArray value) {
    return setTo(value, noArray());
}

template <class Self>
void Matrix<Self>::fill(const Scalar &value) {
    setTo(value);
}

template <class Self>
Self Matrix<Self>::eye(Size extent, int type) {
    Self identity(extent, type);
    clv::setIdentity(identity);
    return identity;
}

}  // namespace clv::detail

inline clv::UMat clv::UMat::diag(const UMat &d, UMatUsageFlags) {
    if (d.rows != 1 && d.cols != 1)
        detail::refuse(format("diag: d is %dx%d; it must be a row or a column", d.cols, d.rows));
    const int side = d.rows * d.cols;
    UMat square = zeros(side, side, d.type());
    d.reshape(0, side).copyTo(square.diag());
    return square;
}
