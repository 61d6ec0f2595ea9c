mod agreement;
mod all_pairs;
mod breaches;
mod inputs;
mod reach;
