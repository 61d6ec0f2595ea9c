version: 1
# The functions of the starter that are graded. A struct's name stands for its methods.
functions:
  pair_with_sum:
    # A failure is shown under this sentence, unless the checker names another rule.
    rule: The two numbers add up to the total.
# Lets students read reference.rs. They can then solve, shrink and explore cases.
publish_reference: false
