pub mod priority_queue {
    use std::collections::{BTreeMap, BTreeSet};

    use pathgrade_sdk::checker::*;

    use crate::{Operation, Reply};

    /// It follows the student's own choices among ties, so it needs no reply of the reference.
    pub fn judge(operations: &[Operation], _: &[Reply], answer: &[Reply]) -> Result<(), String> {
        let mut waiting = BTreeMap::new();
        for (operation, reply) in operations.iter().zip(answer) {
            let (least, size) = (waiting.values().min().copied(), waiting.len());
            match (operation, reply) {
                (Operation::Push(item, priority), _) => _ = waiting.insert(*item, *priority),
                (_, Reply::Pop(None)) if size > 0 => return Err("the queue is not empty.".into()),
                (_, Reply::Pop(Some(item))) => match (waiting.remove(item), least) {
                    (Some(priority), Some(least)) if priority > least => {
                        return Err(format!("{item} has priority {priority}, and {least} waits."));
                    }
                    (None, _) => return Err(format!("{item} is not in the queue.")),
                    _ => {}
                },
                (_, Reply::Size(told)) if *told != size => return Err(format!("it is {size}.")),
                _ => {}
            }
        }
        Ok(())
    }

    /// Which item a `pop` takes is the student's choice, so no item may be pushed twice.
    pub fn valid(operations: &[Operation]) -> bool {
        let mut pushed = BTreeSet::new();
        operations.iter().all(|it| !matches!(it, Operation::Push(item, _) if !pushed.insert(item)))
    }

    pub fn generate(random: &mut Random) -> Vec<Operation> {
        let operation = |item| match random.below(6) {
            0 => Operation::Size,
            1 | 2 => Operation::Pop,
            _ => Operation::Push(item, random.within(-3..=5)),
        };
        (0..40).map(operation).collect()
    }
}
