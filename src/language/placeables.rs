//! What stands between the braces of a Fluent message. The build script and the catalogues' tests both read it.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

type Inline<'a> = InlineExpression<&'a str>;

/// Every expression in a message and its attributes, at any depth.
pub fn expressions<'a>(message: &'a Message<&'a str>) -> Vec<&'a Inline<'a>> {
    let mut found = Vec::new();
    let attributes = message.attributes.iter().map(|attribute| &attribute.value);
    for pattern in message.value.iter().chain(attributes) {
        in_pattern(pattern, &mut found);
    }
    found
}

/// The names of the variables that a message uses.
pub fn arguments<'a>(message: &'a Message<&'a str>) -> BTreeSet<&'a str> {
    let variable = |inline: &Inline<'a>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    expressions(message)
        .into_iter()
        .filter_map(variable)
        .collect()
}

fn in_pattern<'a>(pattern: &'a Pattern<&'a str>, found: &mut Vec<&'a Inline<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &'a Expression<&'a str>, found: &mut Vec<&'a Inline<'a>>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            for variant in variants {
                in_pattern(&variant.value, found);
            }
        }
    }
}

fn in_inline<'a>(inline: &'a Inline<'a>, found: &mut Vec<&'a Inline<'a>>) {
    found.push(inline);
    match inline {
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                in_inline(argument, found);
            }
        }
        _ => {}
    }
}
