//! A step's plausible rules are the values of a struct. This lists them.

/// Each value of one parameter, as a change to the step. The right value may be among them.
pub type Parameter<Step> = Vec<Box<dyn Fn(&mut Step)>>;

/// A [`Parameter`]: `values!(reach: [1, 2])`.
macro_rules! values {
    ($($field:ident).+: $values:expr) => {
        $crate::games::parameters::parameter($values, |step: &mut Self, value| step.$($field).+ = value)
    };
}
pub(super) use values;

pub fn parameter<Step: 'static, Value: Copy + 'static>(
    values: impl IntoIterator<Item = Value>,
    set: fn(&mut Step, Value),
) -> Parameter<Step> {
    let change = |value| Box::new(move |step: &mut Step| set(step, value)) as Box<_>;
    values.into_iter().map(change).collect()
}

/// The right step, and every step that differs from it in at most so many parameters.
pub fn varied<Step: Copy + PartialEq>(
    right: Step,
    parameters: &[Parameter<Step>],
    most_changes: usize,
) -> Vec<Step> {
    let mut steps = vec![(right, 0)];
    for parameter in parameters {
        let mut changed = Vec::new();
        for &(step, changes) in steps.iter().filter(|&&(_, changes)| changes < most_changes) {
            for change in parameter {
                let mut new = step;
                change(&mut new);
                changed.extend((new != step).then_some((new, changes + 1)));
            }
        }
        steps.append(&mut changed);
    }
    steps.into_iter().map(|(step, _)| step).collect()
}
