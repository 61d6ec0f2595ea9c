mod breaches;
mod fairness;
mod generators;
mod inputs;
mod outline;
mod snapshots;
