//! Random pops.

use pathgrade_harness::Random;
use pathgrade_sdk::Species;

use super::pop::{Pop, Pops};

/// Version 1.
pub(super) fn near_the_floors(random: &mut Random) -> Pops {
    let mut pop = || {
        let y = random.pick(&[1140, 40, -1050]) + random.pick(&[-400, -5, 5, 400]);
        let other = y + random.pick(&[-300, -80, -70, 0, 70, 80, 300]);
        let species = random.pick(&[Species::Pooka, Species::Fygar, Species::Fygar]);
        let [enemy, player] = [y, other].map(|centimetres| {
            let [x, z] = [(); 2].map(|()| random.within(-15..=15) as f32);
            [x, centimetres as f32 / 100.0, z]
        });
        Pop { species, enemy, player }
    };
    Pops { pops: (0..6).map(|_| pop()).collect() }
}

/// Version 2: heights 2 mm from a limit, or exactly on one, or anywhere that a case may name.
pub(super) fn anywhere(random: &mut Random) -> Pops {
    let pops = std::iter::repeat_with(|| any_pop(random)).filter(|pop| pop.check().is_ok());
    Pops { pops: pops.take(40).collect() }
}

fn any_pop(random: &mut Random) -> Pop {
    let offset =
        |random: &mut Random| random.pick(&[-1, 1]) * random.pick(&[0, 2, 2, 30, 80, 300, 700]);
    let y = match random.below(6) {
        0 => 125 * random.within(-800..=800),
        1 => 500 * random.within(-40..=40),
        _ => random.pick(&[11_400, 400, -10_500]) + offset(random),
    };
    let other = match random.below(6) {
        0 => 125 * random.within(-800..=800),
        1 => random.pick(&[y, -y]),
        _ => y + random.pick(&[-750, 750]) + offset(random),
    };
    let species = random.pick(&[Species::Pooka, Species::Fygar, Species::Fygar, Species::Fygar]);
    let most = random.pick(&[0, 2, 15, 100]);
    let [enemy, player] = [y, other].map(|millimetres| {
        let [x, z] = [(); 2].map(|()| random.within(-most..=most) as f32);
        [x, millimetres as f32 / 1000.0, z]
    });
    Pop { species, enemy, player }
}
