pub mod shortest_route {
    use pathgrade_sdk::checker::*;

    type Road = (usize, usize, u32);

    pub fn judge(
        roads: &[Road],
        from: usize,
        to: usize,
        expected: Option<Vec<usize>>,
        answer: Option<Vec<usize>>,
    ) -> Result<(), Mistake> {
        let Some(route) = answer else {
            return expected
                .map_or(Ok(()), |_| Err("There is a route, and you found none.".into()));
        };
        if route.first() != Some(&from) || route.last() != Some(&to) {
            let message = format!("It must begin at {from} and end at {to}.");
            return Err(Mistake::new("The route has both its ends.", message));
        }
        let (yours, least) =
            (length(roads, &route)?, length(roads, &expected.unwrap_or_default())?);
        if yours > least {
            return Err(format!("Your route is {yours} long, and the shortest is {least}.").into());
        }
        Ok(())
    }

    fn length(roads: &[Road], route: &[usize]) -> Result<u64, Mistake> {
        let step = |towns: &[usize]| {
            let joining = roads.iter().filter(|&&(a, b, _)| towns == [a, b] || towns == [b, a]);
            let message = format!("No road joins {} and {}.", towns[0], towns[1]);
            let shortest = joining.map(|road| u64::from(road.2)).min();
            shortest.ok_or(Mistake::new("Each step follows a road.", message))
        };
        route.windows(2).map(step).sum()
    }

    pub fn valid(roads: &[Road], _from: usize, _to: usize) -> bool {
        roads.iter().all(|&(a, b, length)| a != b && (1..=1000).contains(&length))
    }

    /// Short roads make ties likely.
    pub fn generate(random: &mut Random) -> (Vec<Road>, usize, usize) {
        let towns = 4 + random.below(6);
        let mut road = |_| (random.below(towns), random.below(towns), random.pick(&[1, 1, 2, 5]));
        let roads = (0..towns * 2).map(&mut road).filter(|(a, b, _)| a != b).collect();
        (roads, 0, towns - 1)
    }

    pub fn draw(roads: &[Road], from: usize, to: usize, answer: Option<Vec<usize>>) -> Picture {
        let mut picture = Picture::new();
        let last = roads.iter().map(|&(a, b, _)| a.max(b)).fold(from.max(to), usize::max);
        let towns = picture.nodes_in_a_circle(last + 1);
        for &(a, b, _) in roads {
            picture.line(Look::Given, [towns[a], towns[b]]);
        }
        let route = answer.unwrap_or_default();
        picture.line(Look::Answer, route.iter().filter_map(|&town| towns.get(town).copied()));
        picture
    }
}
