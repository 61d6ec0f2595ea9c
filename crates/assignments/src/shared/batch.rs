//! A kind whose case is a list of independent calls to one function.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::{
    CallFailure, Figure, Flaw, Folder, Generator, Kind, Library, Mistake, Random, Size, Solution,
};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Candidates;

pub(crate) const MOST_CALLS: usize = 1000;

/// The input `I` lists calls `C`. Each has a fact `F` in the snapshot, and gets a reply `R`.
pub(crate) struct Batch<I, C, F, R> {
    pub id: &'static str,
    pub function: fn(&I) -> &'static str,
    pub calls: fn(&I) -> &[C],
    pub check: fn(&I) -> Result<(), Flaw>,
    pub fact: fn(&I, C) -> F,
    pub solution: fn(&I, Vec<F>) -> Solution,
    pub ask: Box<Ask<I, C, R>>,
    pub judge: Box<Judge<I, C, F, R>>,
    /// The rule that an answer breaks if it has too few replies or too many.
    pub rule: fn(&I) -> &'static str,
    /// The message for that, from the numbers of replies and of facts.
    pub miscount: fn(usize, usize) -> String,
    pub draw: Draw<I, F, R>,
    /// Without one, the playground shows what `draw` gives.
    pub live: Option<Live<I, F, R>>,
    pub generators: Vec<fn(&mut Random) -> I>,
    pub simpler: fn(&I) -> Candidates<'_, I>,
    pub size: fn(&I) -> Size,
    /// Replies that are wrong for some call of any case.
    pub nonsense: fn(&I) -> Vec<R>,
}

type Ask<I, C, R> = dyn Fn(&I, C, &mut dyn Library) -> Result<R, CallFailure> + Send + Sync;
type Judge<I, C, F, R> = dyn Fn(&I, C, &F, R) -> Result<(), Mistake> + Send + Sync;
/// It is given the index of the first wrong call. After a crash there are no replies.
type Draw<I, F, R> = fn(&I, &[F], &[R], Option<usize>) -> Vec<Figure>;
type Live<I, F, R> = fn(&I, &[F], &[R], Option<usize>, &ViewSettings) -> LiveView;

impl<I, C, F, R> Kind for Batch<I, C, F, R>
where
    I: Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static,
    C: Copy + 'static,
    F: Serialize + DeserializeOwned + Send + Sync + 'static,
    R: Serialize + DeserializeOwned + Copy + Default + 'static,
{
    type Input = I;
    type Facts = Vec<F>;
    type Answer = Vec<R>;

    fn id(&self) -> &'static str {
        self.id
    }

    fn normalise(&self, input: I, _: &Folder) -> Result<I, Flaw> {
        (self.check)(&input).map(|()| input)
    }

    fn functions(&self, input: &I) -> Vec<&'static str> {
        vec![(self.function)(input)]
    }

    fn facts(&self, input: &I) -> Vec<F> {
        (self.calls)(input).iter().map(|&call| (self.fact)(input, call)).collect()
    }

    fn solution(&self, input: &I) -> Solution {
        (self.solution)(input, self.facts(input))
    }

    fn ask(&self, input: &I, library: &mut dyn Library) -> Result<Vec<R>, CallFailure> {
        (self.calls)(input).iter().map(|&call| (self.ask)(input, call, library)).collect()
    }

    fn judge(&self, input: &I, facts: &Vec<F>, replies: Vec<R>) -> Result<(), Mistake> {
        if [facts.len(), replies.len()] != [(self.calls)(input).len(); 2] {
            let message = (self.miscount)(replies.len(), facts.len());
            return Err(Mistake::new((self.rule)(input), message));
        }
        self.first_wrong(input, facts, &replies).map_or(Ok(()), |(_, mistake)| Err(mistake))
    }

    fn draw(&self, input: &I, facts: &Vec<F>, replies: Option<Vec<R>>) -> Vec<Figure> {
        let replies = replies.unwrap_or_default();
        let wrong = self.first_wrong(input, facts, &replies).map(|(index, _)| index);
        (self.draw)(input, facts, &replies, wrong)
    }

    fn live_view(
        &self,
        input: &I,
        facts: &Vec<F>,
        replies: Option<Vec<R>>,
        settings: &ViewSettings,
    ) -> LiveView {
        let Some(live) = self.live else { return LiveView::of(self.draw(input, facts, replies)) };
        let replies = replies.unwrap_or_default();
        let wrong = self.first_wrong(input, facts, &replies).map(|(index, _)| index);
        live(input, facts, &replies, wrong, settings)
    }

    fn generators(&self) -> Vec<Generator<'_, I>> {
        self.generators.iter().map(|version| Box::new(version) as _).collect()
    }

    fn simpler<'a>(&'a self, input: &'a I) -> impl Iterator<Item = I> + 'a {
        (self.simpler)(input)
    }

    fn size(&self, input: &I) -> Size {
        (self.size)(input)
    }

    fn junk(&self, input: &I) -> Vec<Vec<R>> {
        let count = (self.calls)(input).len();
        let nonsense = (self.nonsense)(input).into_iter().map(|reply| vec![reply; count]);
        [Vec::new(), vec![R::default(); count + 1]].into_iter().chain(nonsense).collect()
    }
}

impl<I, C: Copy, F, R: Copy> Batch<I, C, F, R> {
    fn first_wrong(&self, input: &I, facts: &[F], replies: &[R]) -> Option<(usize, Mistake)> {
        let mut rows = (self.calls)(input).iter().zip(facts).zip(replies).enumerate();
        rows.find_map(|(index, ((&call, fact), &reply))| {
            Some((index, (self.judge)(input, call, fact, reply).err()?))
        })
    }
}
