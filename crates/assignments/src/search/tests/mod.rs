mod breaches;
mod fairness;
mod inputs;
mod mangled;
mod reach;
