//! Finds the functions, branches and mutants of a file. Constants, `const fn`s and macros have none,
//! since a probe runs with the program.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, Lit, Signature, Stmt, UnOp};

/// Each operator, and those that it is mistaken for.
const OPERATORS: &str = "+ -, - +, * +, / *, % /, & |, | &, ^ |, << >>, >> <<, && ||, || &&, \
    == !=, != ==, < <= >, <= < >, > >= <, >= > <, += -=, -= +=, &= |=, |= &=, %= /=, >>= <<=";
const METHODS: &str = "min max, max min, leading_zeros trailing_zeros, \
    trailing_zeros leading_zeros, wrapping_add wrapping_sub, wrapping_sub wrapping_add, \
    saturating_sub abs_diff, div_ceil div_euclid";

/// A branch. Its probe goes between `before` and the span, and `after` follows the span.
pub struct Mark {
    pub span: Range<usize>,
    pub before: &'static str,
    pub after: &'static str,
    /// An offset in the line to show.
    pub line: usize,
    pub what: String,
}

/// What a file holds.
#[derive(Default)]
pub struct Survey {
    pub marks: Vec<Mark>,
    /// Each expression that can be changed, and what it then becomes.
    pub mutants: Vec<(Range<usize>, String)>,
    /// Each function's name, a method's as `Type::name`, and the offset at which its body starts.
    pub functions: Vec<(String, usize)>,
}

pub fn survey(text: &str) -> syn::Result<Survey> {
    let mut surveyor = Surveyor { text, found: Survey::default(), owner: String::new() };
    surveyor.visit_file(&syn::parse_str(text)?);
    Ok(surveyor.found)
}

/// Source without its comments and line ends.
pub fn one_line(text: &str) -> String {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
    code.collect::<Vec<_>>().join(" ")
}

struct Surveyor<'a> {
    text: &'a str,
    found: Survey,
    /// `Type::`, within an `impl`.
    owner: String,
}

impl Surveyor<'_> {
    fn source(&self, node: &impl Spanned) -> String {
        one_line(&self.text[node.span().byte_range()])
    }

    fn mark(&mut self, block: &Block, what: String) {
        let start = block.brace_token.span.open().byte_range().end;
        self.found.marks.push(Mark {
            span: start..start,
            before: "",
            after: "",
            line: start,
            what,
        });
    }

    /// An inlined function is reached with its caller, and a mark would slow it.
    fn function(&mut self, attributes: &[Attribute], signature: &Signature, body: &Block) {
        if signature.constness.is_none() && !attributes.iter().any(|it| it.path().is_ident("test"))
        {
            let start = body.brace_token.span.open().byte_range().end;
            self.found.functions.push((format!("{}{}", self.owner, signature.ident), start));
            if !attributes.iter().any(|attribute| attribute.path().is_ident("inline")) {
                self.mark(body, format!("fn {}", signature.ident));
            }
            self.visit_block(body);
        }
    }

    fn branches(&mut self, expression: &Expr) {
        match expression {
            Expr::If(choice) => {
                let condition = self.source(&choice.cond);
                self.mark(&choice.then_branch, format!("if {condition}"));
                let what = format!("unless {condition}");
                match choice.else_branch.as_ref().map(|(_, other)| &**other) {
                    Some(Expr::Block(other)) => self.mark(&other.block, what),
                    Some(_) => {}
                    // The closing brace of the `if` becomes that of a new `else`.
                    None => {
                        let span = choice.then_branch.brace_token.span.close().byte_range();
                        let line = choice.span().byte_range().start;
                        self.found.marks.push(Mark {
                            span,
                            before: "} else { ",
                            after: "",
                            line,
                            what,
                        });
                    }
                }
            }
            Expr::Match(choice) => {
                for arm in &choice.arms {
                    let (span, what) =
                        (arm.body.span().byte_range(), self.source(&arm.pat) + " =>");
                    self.found.marks.push(Mark {
                        line: span.start,
                        span,
                        before: "{ ",
                        after: " }",
                        what,
                    });
                }
            }
            Expr::While(it) => self.mark(&it.body, format!("while {}", self.source(&it.cond))),
            _ => {}
        }
    }

    fn mutants(&self, expression: &Expr) -> Vec<String> {
        let others = |table: &'static str, word: String| {
            let mut rows = table.split(',').map(str::split_whitespace);
            rows.find_map(|mut row| (row.next()? == word).then_some(row)).into_iter().flatten()
        };
        let operand = |node: &Expr| match node {
            Expr::Binary(_) | Expr::Cast(_) => format!("({})", self.source(node)),
            _ => self.source(node),
        };
        match expression {
            Expr::Binary(it) if !self.source(it).contains("let ") => {
                let (left, right) = (operand(&it.left), operand(&it.right));
                let operators = others(OPERATORS, self.source(&it.op));
                operators.map(|operator| format!("{left} {operator} {right}")).collect()
            }
            Expr::MethodCall(call) => {
                let arguments: Vec<_> = call.args.iter().map(|it| self.source(it)).collect();
                let (receiver, arguments) = (self.source(&call.receiver), arguments.join(", "));
                let methods = others(METHODS, call.method.to_string());
                methods.map(|method| format!("{receiver}.{method}({arguments})")).collect()
            }
            Expr::Unary(it) if matches!(it.op, UnOp::Not(_)) => vec![self.source(&it.expr)],
            Expr::Lit(it) => match &it.lit {
                Lit::Bool(truth) => vec![(!truth.value).to_string()],
                Lit::Int(number) => {
                    let value: u64 = number.base10_parse().unwrap_or_default();
                    let near = [value.checked_sub(1), value.checked_add(1)].into_iter().flatten();
                    near.map(|value| format!("{value}{}", number.suffix())).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

impl Visit<'_> for Surveyor<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        self.branches(expression);
        for new in self.mutants(expression) {
            self.found.mutants.push((expression.span().byte_range(), new));
        }
        match expression {
            Expr::Repeat(array) => self.visit_expr(&array.expr),
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::Expr(work @ (Expr::Assign(_) | Expr::Call(_) | Expr::MethodCall(_)), Some(_)) =
            statement
        {
            self.found.mutants.push((work.span().byte_range(), "()".to_owned()));
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(it) => self.function(&it.attrs, &it.sig, &it.block),
            syn::Item::Impl(it) => {
                self.owner =
                    format!("{}::", self.source(&it.self_ty).split('<').next().unwrap_or_default());
                visit::visit_item(self, item);
                self.owner.clear();
            }
            syn::Item::Trait(_) => visit::visit_item(self, item),
            _ => {}
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if let syn::ImplItem::Fn(it) = item {
            self.function(&it.attrs, &it.sig, &it.block);
        }
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        if let syn::TraitItem::Fn(syn::TraitItemFn { attrs, sig, default: Some(body), .. }) = item {
            self.function(attrs, sig, body);
        }
    }

    fn visit_attribute(&mut self, _: &Attribute) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
    fn visit_pat(&mut self, _: &syn::Pat) {}
    fn visit_type(&mut self, _: &syn::Type) {}
}
