ROW("photo/NL-means", clv_fast_nl_means_denoising(IN(gray), dst, 10, 7, 21), fastNlMeansDenoising(IN(gray), dst, 10))
