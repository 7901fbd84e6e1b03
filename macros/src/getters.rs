//! The getters that setters ask for. The binding generator compiles this file too, so both see the same methods.

use quote::format_ident;
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLit, FnArg, ImplItem, ImplItemFn, ItemImpl, Lit, Meta, Token, parse_quote};

/// Follows each setter that has `#[operator(getter = VALUE)]` with its getter.
pub fn add_getters(class: &mut ItemImpl) -> syn::Result<()> {
    for member in std::mem::take(&mut class.items) {
        let getter = if let ImplItem::Fn(method) = &member { getter_of(method)? } else { None };
        class.items.push(member);
        class.items.extend(getter);
    }
    Ok(())
}

fn getter_of(setter: &ImplItemFn) -> syn::Result<Option<ImplItem>> {
    let Some(value) = option(&setter.attrs, "getter") else { return Ok(None) };
    let fault = |wanted: &str| Error::new_spanned(&setter.sig, format!("a method with a getter needs {wanted}"));
    let as_getter = |name: &str| name.strip_prefix("set").map(|rest| format!("get{rest}"));
    let ident = as_getter(&setter.sig.ident.to_string()).ok_or_else(|| fault("a name that starts with `set`"))?;
    let ident = format_ident!("{ident}");
    let name = option(&setter.attrs, "name").as_ref().and_then(text).and_then(|name| as_getter(&name)).into_iter();
    let returned = match (&value, setter.sig.inputs.last()) {
        (Expr::Cast(cast), _) => &cast.ty,
        (_, Some(FnArg::Typed(argument))) => &argument.ty,
        _ => return Err(fault("an argument")),
    };
    let doc = what_is_set(&setter.attrs).ok_or_else(|| fault("a doc comment that starts with \"Sets\""))?;
    Ok(Some(parse_quote! {
        #[doc = #doc]
        #[operator(#(name = #name)*)]
        pub fn #ident(&self) -> Result<#returned> {
            let value = #value;
            Ok(value)
        }
    }))
}

/// "Sets the side. It is odd." becomes "The side."
fn what_is_set(attributes: &[Attribute]) -> Option<String> {
    let line = text(&attributes.iter().find(|it| it.path().is_ident("doc"))?.meta.require_name_value().ok()?.value)?;
    let mut letters = line.split_inclusive(". ").next()?.trim().strip_prefix("Sets ")?.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

/// The value of `key` in `#[operator(key = value)]`.
fn option(attributes: &[Attribute], key: &str) -> Option<Expr> {
    let operator = attributes.iter().find(|it| it.path().is_ident("operator"))?;
    let options = operator.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    Some(options.iter().find(|it| it.path().is_ident(key))?.require_name_value().ok()?.value.clone())
}

fn text(expression: &Expr) -> Option<String> {
    if let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = expression { Some(text.value()) } else { None }
}
