//! Reads the interface from the library's source.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use heck::ToLowerCamelCase;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, FnArg, ImplItem, Item, Meta, ReturnType, Signature, Token, Visibility};

use crate::getters::add_getters;
use crate::model::*;

/// The names of the types that a signature may use.
#[derive(std::default::Default)]
struct Known {
    classes: Vec<String>,
    codes: Vec<String>,
    values: Vec<String>,
}

pub fn read(source_dir: &Path) -> Result<Api> {
    let mut items = Vec::new();
    for entry in walkdir::WalkDir::new(source_dir).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("generated.rs") {
            let file = syn::parse_file(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
            let relative = path.strip_prefix(source_dir)?.to_owned();
            items.extend(file.items.into_iter().map(|item| (relative.clone(), item)));
        }
    }
    let (mut api, mut known) = (Api::default(), Known::default());
    for (path, item) in &items {
        read_type(item, path, &mut api, &mut known).with_context(|| path.display().to_string())?;
    }
    for (path, item) in &items {
        read_callables(item, path, &mut api, &known).with_context(|| path.display().to_string())?;
    }
    Ok(api)
}

/// Tokens as text, with spaces only between words.
fn spelled(tokens: impl ToTokens) -> String {
    let text = tokens.to_token_stream().to_string().replace("'static", "").replace(' ', "");
    text.replace("&mut", "&mut ").replace("*mut", "*mut ").replace("*const", "*const ")
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|attribute| attribute.path().is_ident(name))
}

fn doc(attributes: &[Attribute]) -> Vec<String> {
    let line = |attribute: &Attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => string(&pair.value),
        _ => None,
    };
    attributes.iter().filter_map(line).map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned()).collect()
}

fn string(expression: &Expr) -> Option<String> {
    syn::parse2::<syn::LitStr>(expression.to_token_stream()).ok().map(|literal| literal.value())
}

fn arguments(meta: &Meta) -> Result<Vec<Meta>> {
    match meta {
        Meta::List(list) => {
            Ok(list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?.into_iter().collect())
        }
        _ => Ok(Vec::new()),
    }
}

fn read_type(item: &Item, path: &Path, api: &mut Api, known: &mut Known) -> Result<()> {
    let has = |attributes: &[Attribute], name: &str, word: &str| {
        attribute(attributes, name).is_some_and(|it| spelled(it).contains(word))
    };
    match item {
        Item::Enum(item) if has(&item.attrs, "derive", "Constants") => {
            let mut constants = Vec::new();
            for variant in &item.variants {
                let code =
                    spelled(&variant.discriminant.as_ref().context("a constant needs its value")?.1).replace('_', "");
                let value = code.strip_prefix("0x").map_or_else(|| code.parse(), |hex| i64::from_str_radix(hex, 16))?;
                for name in arguments(&attribute(&variant.attrs, "cv").context("expected #[cv(NAME)]")?.meta)? {
                    constants.push(Constant { name: spelled(name), value, doc: doc(&variant.attrs) });
                }
            }
            known.codes.push(item.ident.to_string());
            api.enums.push(Enum { rust_name: item.ident.to_string(), doc: doc(&item.attrs), constants });
        }
        Item::Struct(item) if has(&item.attrs, "repr", "(C)") => {
            known.values.push(item.ident.to_string());
            if matches!(item.vis, Visibility::Public(_)) {
                api.structs
                    .push((item.ident.to_string(), item.fields.iter().map(|field| spelled(&field.ident)).collect()));
            }
            if path == Path::new("values.rs") {
                let twin =
                    attribute(&item.attrs, "twin").map(|it| arguments(&it.meta)).transpose()?.unwrap_or_default();
                api.values.push(Value {
                    name: item.ident.to_string(),
                    fields: item.fields.iter().map(|each| field(each, &twin)).collect::<Result<_>>()?,
                    is_object: twin.iter().any(|meta| meta.path().is_ident("object")),
                    is_record: attribute(&item.attrs, "record").is_some(),
                });
            }
        }
        Item::Impl(item) if item.trait_.as_ref().is_some_and(|(_, name, _)| name.is_ident("Code")) => {
            known.codes.push(spelled(&item.self_ty))
        }
        Item::Impl(item) if attribute(&item.attrs, "class").is_some() => known.classes.push(spelled(&item.self_ty)),
        _ => {}
    }
    Ok(())
}

fn field(field: &syn::Field, twin: &[Meta]) -> Result<Field> {
    let text = spelled(&field.ty);
    let (element, length) = match inside(&text, "[", "]").and_then(|array| array.split_once(';')) {
        Some((element, length)) => (element, Some(length.parse()?)),
        None => (text.as_str(), None),
    };
    let number =
        NUMBERS.iter().find(|number| number.rust == element).with_context(|| format!("a field of type {text}"))?;
    let name = spelled(&field.ident);
    let renamed = twin.iter().find(|meta| meta.path().is_ident(&name));
    let cpp_name = renamed.and_then(|meta| string(&meta.require_name_value().ok()?.value)).unwrap_or(name.clone());
    Ok(Field { name, cpp_name, number, length })
}

/// The arguments of `#[operator(...)]` or `#[class(...)]`.
#[derive(std::default::Default)]
struct Options {
    name: Option<String>,
    python_name: Option<String>,
    module: Option<Module>,
    broadcasts: bool,
    takes_hint: bool,
    gives_tuples: bool,
    skips_python: bool,
    is_property: bool,
    python_when: Option<String>,
    cpp_base: Option<String>,
    is_constructor: bool,
    defaults: HashMap<String, Default>,
    renames: HashMap<String, String>,
    inouts: Vec<String>,
    one_or_many: Vec<String>,
    python_order: Vec<String>,
}

fn options(attribute: Option<&Attribute>) -> Result<Options> {
    let mut options = Options::default();
    for argument in attribute.map(|attribute| arguments(&attribute.meta)).transpose()?.unwrap_or_default() {
        let inner = arguments(&argument)?;
        let pairs = || inner.iter().map(|meta| Ok((spelled(meta.path()), &meta.require_name_value()?.value)));
        match spelled(argument.path()).as_str() {
            "name" => options.name = string(&argument.require_name_value()?.value),
            "python_name" => options.python_name = string(&argument.require_name_value()?.value),
            "module" if spelled(&argument) == "module=ocl" => options.module = Some(Module::Ocl),
            "module" if spelled(&argument) == "module=dnn" => options.module = Some(Module::Dnn),
            "only_c" => options.module = Some(Module::OnlyC),
            // `add_getters` has read it.
            "getter" => {}
            "property" => options.is_property = true,
            "cpp_base" => options.cpp_base = string(&argument.require_name_value()?.value),
            "python_when" => options.python_when = string(&argument.require_name_value()?.value),
            "not_in_python" => options.skips_python = true,
            "constructor" => options.is_constructor = true,
            "tuples" => options.gives_tuples = true,
            "hint" => options.takes_hint = true,
            "broadcast" => options.broadcasts = true,
            "one_or_many" => options.one_or_many = inner.iter().map(spelled).collect(),
            "inout" => options.inouts = inner.iter().map(spelled).collect(),
            "python_order" => options.python_order = inner.iter().map(spelled).collect(),
            "default" => {
                options.defaults =
                    pairs().map(|pair| pair.map(|(name, value)| (name, default(value)))).collect::<Result<_>>()?
            }
            "rename" => {
                let rename = |(name, value)| Ok((name, string(value).context("a new name is a string")?));
                options.renames = pairs().map(|pair| pair.and_then(rename)).collect::<Result<_>>()?;
            }
            _ => bail!("unknown argument `{}`", spelled(&argument)),
        }
    }
    Ok(options)
}

fn default(value: &Expr) -> Default {
    match (value, spelled(value).as_str()) {
        (Expr::Tuple(tuple), _) => Default::Tuple(tuple.elems.iter().map(spelled).collect()),
        (_, "None") => Default::None,
        (_, text @ ("true" | "false")) => Default::Bool(text == "true"),
        (_, text) => Default::Literal(text.replace('|', " | ")),
    }
}

fn read_callables(item: &Item, path: &Path, api: &mut Api, known: &Known) -> Result<()> {
    let family = path
        .strip_prefix("ops")
        .ok()
        .and_then(|path| path.iter().next())
        .map(|name| name.to_string_lossy().into_owned());
    match item {
        Item::Fn(item) if attribute(&item.attrs, "operator").is_some() => {
            api.functions.push(Function { family, ..function(&item.attrs, &item.sig, None, known)? });
        }
        Item::Impl(item) if attribute(&item.attrs, "class").is_some() => {
            let (rust_name, options) = (spelled(&item.self_ty), options(attribute(&item.attrs, "class"))?);
            let (name, module) = (options.name.unwrap_or(rust_name.clone()), options.module.unwrap_or(Module::Root));
            let (mut methods, mut whole) = (Vec::new(), item.clone());
            add_getters(&mut whole)?;
            for member in &whole.items {
                if let ImplItem::Fn(method) = member
                    && matches!(method.vis, Visibility::Public(_))
                {
                    methods.push(Function {
                        module,
                        family: family.clone(),
                        ..function(&method.attrs, &method.sig, Some(&rust_name), known)?
                    });
                }
            }
            api.classes.push(Class {
                rust_name,
                name,
                doc: doc(&item.attrs),
                module,
                methods,
                cpp_base: options.cpp_base,
            });
        }
        _ => {}
    }
    Ok(())
}

fn function(attributes: &[Attribute], signature: &Signature, class: Option<&str>, known: &Known) -> Result<Function> {
    let (ident, mut options) = (signature.ident.to_string(), options(attribute(attributes, "operator"))?);
    ensure!(!doc(attributes).is_empty(), "{ident} needs a doc comment");
    ensure!(class.is_some() == signature.receiver().is_some(), "{ident}: a method takes self; make it an operator");
    let mut parameters = Vec::new();
    for input in &signature.inputs {
        let (rust_name, kind) = match input {
            FnArg::Receiver(receiver) => {
                let class = class.unwrap_or_default().to_owned();
                (stem_of(&class), Kind::Object { class, optional: false, mutable: receiver.mutability.is_some() })
            }
            FnArg::Typed(typed) => (spelled(&typed.pat), known.kind(&spelled(&typed.ty)).context(ident.clone())?),
        };
        parameters.push(Parameter {
            name: options.renames.remove(&rust_name).unwrap_or(rust_name.to_lower_camel_case()),
            default: options.defaults.remove(&rust_name),
            takes_one: options.one_or_many.contains(&rust_name),
            is_inout: options.inouts.contains(&rust_name),
            rust_name,
            kind,
        });
    }
    let stray = options.defaults.keys().chain(options.renames.keys()).next();
    ensure!(stray.is_none(), "{ident} has no parameter {stray:?}");
    let ReturnType::Type(_, returned) = &signature.output else { bail!("{ident} must return a Result") };
    let (returned, name) = (spelled(returned), options.name.unwrap_or(ident.to_lower_camel_case()));
    Ok(Function {
        rust_path: class.map_or(ident.clone(), |class| format!("{class}::{ident}")),
        stem: class.map_or(ident.clone(), |class| format!("{}_{ident}", stem_of(class))),
        python_name: options.python_name.unwrap_or(name.clone()),
        name,
        doc: doc(attributes),
        module: options.module.unwrap_or(Module::Root),
        family: None,
        is_method: class.is_some(),
        is_constructor: options.is_constructor,
        broadcasts: options.broadcasts,
        gives_tuples: options.gives_tuples,
        takes_hint: options.takes_hint,
        is_property: options.is_property,
        python_order: options.python_order,
        is_in_python: !options.skips_python,
        python_when: options.python_when,
        parameters,
        returned: known
            .returned(inside(&returned, "Result<", ">").with_context(|| format!("{ident} must return a Result"))?)?,
    })
}

fn inside<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    text.strip_prefix(opening)?.strip_suffix(closing)
}

impl Known {
    fn plain(&self, name: &str) -> Result<Plain> {
        match NUMBERS.iter().find(|number| number.rust == name) {
            Some(number) => Ok(Plain::Number(number)),
            None if self.values.iter().any(|value| value == name) => Ok(Plain::Value(name.to_owned())),
            None if name.starts_with('*') => Ok(Plain::Pointer(name.to_owned())),
            None => {
                bail!("the type `{name}` cannot cross the ABI; `Kind` in codegen/src/model.rs lists those that can")
            }
        }
    }

    fn kind(&self, text: &str) -> Result<Kind> {
        if self.codes.iter().any(|code| code == text) {
            return Ok(Kind::Code(text.to_owned()));
        }
        let (text, optional) = inside(text, "Option<", ">").map_or((text, false), |inner| (inner, true));
        let (mutable, target) =
            text.strip_prefix("&mut ").map_or((false, text.trim_start_matches('&')), |target| (true, target));
        let kind = match text {
            "&Mat" => return Ok(Kind::Input { optional }),
            "&mut Mat" => return Ok(Kind::Output { optional }),
            _ if self.classes.iter().any(|class| class == target) => {
                return Ok(Kind::Object { class: target.to_owned(), optional, mutable });
            }
            "Operand" => Kind::Operand,
            "&[Mat]" => Kind::Inputs,
            "&mut Vec<Mat>" => Kind::Outputs,
            "&Matrix" => Kind::Coefficients,
            "&mut Matrix" => Kind::OutCoefficients,
            "Type" => Kind::ElementType,
            "&str" => Kind::Text,
            "&Path" => Kind::Path,
            _ => match (inside(text, "&[", "]"), inside(text, "&mut Vec<", ">")) {
                (Some(element), _) => Kind::Slice(self.plain(element)?),
                (_, Some(element)) => match inside(element, "Vec<", ">") {
                    Some(element) => Kind::OutRows(self.plain(element)?),
                    None => Kind::OutList(self.plain(element)?),
                },
                _ if mutable => Kind::Out(self.plain(target)?),
                _ => Kind::Plain(self.plain(text)?),
            },
        };
        ensure!(!optional, "only matrices and objects can be optional, not `{text}`");
        Ok(kind)
    }

    fn returned(&self, text: &str) -> Result<Returned> {
        Ok(match text {
            "()" => Returned::Nothing,
            "String" => Returned::Text,
            "&CStr" => Returned::StaticText,
            "Matrix" => Returned::Coefficients,
            _ if self.classes.iter().any(|class| class == text) => Returned::Object(text.to_owned()),
            _ => match inside(text, "Vec<", ">") {
                Some(element) => Returned::List(self.plain(element)?),
                None => Returned::Plain(self.plain(text)?),
            },
        })
    }
}
