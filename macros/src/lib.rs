//! The attributes that describe operators, classes and constants.
//!
//! The binding generator reads them from the source; `docs/architecture.md` lists their arguments.

mod getters;

use heck::ToLowerCamelCase;
use proc_macro::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Expr, Ident, ItemEnum, ItemFn, ItemImpl, Meta, Token, parse_macro_input, parse_quote};

/// Exports a function to C, C++ and Python, and starts its error messages with its name there.
#[proc_macro_attribute]
pub fn operator(arguments: TokenStream, item: TokenStream) -> TokenStream {
    let arguments = parse_macro_input!(arguments with Punctuated::<Meta, Token![,]>::parse_terminated);
    let mut function = parse_macro_input!(item as ItemFn);
    let given_name = arguments.iter().find_map(|argument| match argument {
        Meta::NameValue(pair) if pair.path.is_ident("name") => Some(pair.value.clone()),
        _ => None,
    });
    let derived_name = function.sig.ident.to_string().to_lower_camel_case();
    let name: Expr = given_name.unwrap_or_else(|| parse_quote!(#derived_name));
    let body = &function.block;
    function.block = parse_quote!({ crate::error::in_operator(#name, move || #body) });
    quote!(#function).into()
}

/// Exports every `pub fn` of an `impl` block as a method of a handle type.
#[proc_macro_attribute]
pub fn class(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut class = parse_macro_input!(item as ItemImpl);
    getters::add_getters(&mut class).map_or_else(syn::Error::into_compile_error, |()| quote!(#class)).into()
}

/// Marks a value that Python holds as a dict of its fields, and not as a tuple.
#[proc_macro_attribute]
pub fn record(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// Names the members of a value's C++ twin where they differ. With `object`, Python holds it as a class of its own.
#[proc_macro_attribute]
pub fn twin(_arguments: TokenStream, item: TokenStream) -> TokenStream {
    item
}

/// Implements `Code` for an enum whose variants name their OpenCV constants: `#[cv(NAME, ALIAS)]`.
#[proc_macro_derive(Constants, attributes(cv))]
pub fn constants(item: TokenStream) -> TokenStream {
    let item = parse_macro_input!(item as ItemEnum);
    let mut rows = Vec::new();
    for variant in &item.variants {
        let names = variant.attrs.iter().find(|attribute| attribute.path().is_ident("cv"));
        let names =
            names.and_then(|names| names.parse_args_with(Punctuated::<Ident, Token![,]>::parse_terminated).ok());
        let Some(name) = names.and_then(|names| names.first().map(Ident::to_string)) else {
            return syn::Error::new_spanned(variant, "expected #[cv(NAME)]").into_compile_error().into();
        };
        let ident = &variant.ident;
        rows.push(quote!((Self::#ident, Self::#ident as i32, #name)));
    }
    let ident = &item.ident;
    quote! {
        impl crate::code::Constants for #ident {
            const ALL: &'static [(Self, i32, &'static str)] = &[#(#rows),*];
        }
    }
    .into()
}
