//! A function or a type of a course's own assignment, as a kind of case.

use pathgrade_harness::live::{LiveView, ViewSettings};
use pathgrade_harness::yaml::{self, Tree};
use pathgrade_harness::{
    COMMON_KEYS, CallFailure, CaseFault, Figure, Flaw, Folder, Found, Generate, Generator, Kind,
    Library, Objection, PlainCall, Random, Replies, Size, Solution, data,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};

use super::checker::Part;
use super::compare::sorted;
use super::graded::Graded;
use super::key_schema;
use super::odd::odd_values;
use super::picture::{Whose, by_type, figure};
use super::reference::CourseReference;
use super::signature::{Arguments, EXPECTED, Subject};
use super::simpler::{count_values, simpler};
use super::value::{Origin, items};

/// For a generator, whose polygons may cross themselves.
const MOST_UNREADABLE: usize = 1000;
/// Of an answer, unless the right one is as large.
const MOST_MIB: usize = 4;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Input {
    #[serde(flatten)]
    arguments: Arguments,
    /// The case's own `expected`, which no worker is sent.
    #[serde(skip)]
    stated: Option<Tree>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Facts {
    /// What a judge takes as `expected`, under its one key.
    #[serde(flatten)]
    expected: Map<String, Tree>,
    /// That of the reference, if this was worked out just now. Another run may break a tie otherwise.
    #[serde(skip)]
    source: Option<String>,
}

impl Graded {
    fn expecting(&self, expected: &Tree) -> Facts {
        let (key, shape) = self.expected();
        Facts {
            expected: Map::from_iter([(key.to_owned(), sorted(shape, expected))]),
            source: None,
        }
    }

    fn expected_in<'a>(&self, facts: &'a Facts) -> &'a Tree {
        &facts.expected[self.expected().0]
    }

    /// From a value for each parameter, in order.
    fn input_of<'a>(&self, values: impl IntoIterator<Item = &'a Tree>) -> Result<Input, Flaw> {
        let parameters = &self.signature.parameters;
        let named = parameters.iter().map(|(key, _)| key.clone()).zip(values.into_iter().cloned());
        Ok(Input {
            arguments: Origin::Answer.read_fields(parameters, &named.collect(), &[])?,
            stated: None,
        })
    }

    fn work_out(&self, reference: &CourseReference, input: &Input) -> Result<Facts, CaseFault> {
        let expected = self.expected_held_to(input.stated.as_ref(), reference, &input.arguments)?;
        Ok(Facts { source: Some(reference.fingerprint.clone()), ..self.expecting(&expected) })
    }
}

impl Generate<Input> for &Graded {
    fn generate(&self, random: &mut Random) -> Result<Input, CaseFault> {
        let mut why = String::new();
        for _ in 0..MOST_UNREADABLE {
            let made = self.ask_checker(Part::Generate, vec![(random.bits() as i64).into()])?;
            match self.input_of(items(&made.unwrap_or_default())) {
                Ok(input) => return Ok(input),
                Err(flaw) => why = flaw.cause,
            }
        }
        Err(CaseFault(format!("the checker's `generate` gives no case that can be read: {why}")))
    }
}

impl Kind for Graded {
    type Input = Input;
    type Facts = Facts;
    type Answer = Replies;

    fn id(&self) -> &str {
        &self.id
    }

    fn plain_calls(&self, input: &Input) -> Option<Vec<PlainCall>> {
        Some(self.signature.calls(&input.arguments))
    }

    fn schema(&self) -> Option<Tree> {
        let about = format!("Given to `{}`.", self.signature.name);
        let mut schema = key_schema::of_fields(&self.signature.parameters, &about);
        for (key, _) in &self.signature.parameters {
            if let Some(unit) = self.units.get(key) {
                schema["properties"][key]["unit"] = unit.as_str().into();
            }
        }
        schema["properties"][EXPECTED] =
            key_schema::described(self.expected().1, "A right answer.");
        Some(schema)
    }

    fn read(&self, keys: &Tree) -> Result<Input, Flaw> {
        let other_keys = [&COMMON_KEYS[..], &[EXPECTED]].concat();
        let arguments = Origin::File.read_fields(
            &self.signature.parameters,
            &yaml::read(keys, &[])?,
            &other_keys,
        )?;
        let stated =
            keys.get(EXPECTED).map(|it| Origin::File.read_field(EXPECTED, self.expected().1, it));
        Ok(Input { arguments, stated: stated.transpose()? })
    }

    fn read_facts(&self, facts: &Tree) -> Result<Facts, Flaw> {
        let (key, shape) = self.expected();
        // It came from the reference.
        let facts = Origin::Answer.read_fields(
            &[(key.to_owned(), shape.clone())],
            &yaml::read(facts, &[])?,
            &[],
        )?;
        Ok(self.expecting(&facts[key]))
    }

    /// Each byte may take 72 as a tree. No number is over nine times as long as another.
    fn read_answer(&self, answer: &[u8], facts: &Facts) -> Result<Replies, String> {
        // Right answers of a judge may differ in size, and the calls of a callback come with them.
        let most_mib = if self.has(Part::Judge) || !self.signature.callbacks().is_empty() {
            MOST_MIB
        } else {
            1
        };
        if answer.len() > most_mib << 20 && answer.len() > 9 * data::encode(facts).len() {
            return Err(format!("it is over {most_mib} MiB, and far larger than the right one"));
        }
        data::decode(answer)
    }

    /// It covers a stated answer, so that `snapshot` has to hold the reference to a new one.
    fn fingerprint(&self, input: &Input) -> String {
        data::fingerprint(&(&self.id, &input.arguments, Vec::from_iter(&input.stated)))
    }

    fn fingerprint_with(&self, input: &str, facts: &Facts) -> String {
        let Self { rule, signature, tolerance, checker, dialects, .. } = self;
        let judging = (rule, &signature.text, &signature.answer, tolerance);
        let expected =
            facts.source.as_deref().map_or_else(|| self.expected_in(facts).clone(), Tree::from);
        let own = data::fingerprint(&(input, expected, judging));
        let code = checker.iter().map(|it| &it.fingerprint).chain(dialects);
        code.fold(own, |own, it| data::fingerprint(&(own, it)))
    }

    fn normalise(&self, input: Input, _: &Folder) -> Result<Input, Flaw> {
        match self.ask_checker(Part::Valid, input.arguments.values().cloned().collect()) {
            Ok(Some(Tree::String(why))) => {
                let why = if why.is_empty() { "the checker's `valid` refuses it" } else { &why };
                Err(Flaw::new(format!("it is not a fair input: {why:.500}")))
            }
            Ok(_) => self.check_stated(input.stated.as_ref(), &input.arguments).map(|()| input),
            Err(fault) => Err(Flaw::of_the_grader(fault)),
        }
    }

    fn functions(&self, input: &Input) -> Vec<&str> {
        self.signature.functions(&input.arguments)
    }

    fn facts(&self, input: &Input) -> Found<Facts> {
        let found = self.reference.as_ref().map(|reference| self.work_out(reference, input));
        found.map_or(Found::Private, |found| found.map_or_else(Found::Fault, Found::Facts))
    }

    fn stated_facts(&self, input: &Input) -> Option<Facts> {
        input.stated.as_ref().map(|stated| self.expecting(stated))
    }

    fn solution(&self, input: &Input) -> Option<Solution> {
        self.facts(input).ok()?;
        let (answer, _) = self.answer_of(self.reference.as_ref()?, &input.arguments).ok()?;
        let fields = json!({ "answer": sorted(&self.signature.answer, &answer) });
        Some(Solution { text: yaml::to_text(&fields), fields })
    }

    fn ask(&self, input: &Input, library: &mut dyn Library) -> Result<Replies, CallFailure> {
        PlainCall::make_all(&self.signature.calls(&input.arguments), library)
    }

    fn judge(&self, input: &Input, facts: &Facts, replies: Replies) -> Result<(), Objection> {
        self.judge_replies(&input.arguments, self.expected_in(facts), replies)
    }

    fn draw(&self, input: &Input, facts: &Facts, replies: Option<Replies>) -> Vec<Figure> {
        let (arguments, signature) = (&input.arguments, &self.signature);
        let answer = self.answer_among(arguments, replies);
        let sides = self.sides(self.expected_in(facts), answer.as_ref());
        if sides.is_empty() {
            return Vec::from_iter(figure(&by_type(signature, arguments, None), Whose::Nobody));
        }
        sides
            .into_iter()
            .filter_map(|(whose, it)| figure(&self.picture(arguments, it), whose))
            .collect()
    }

    /// The right answer is shown only where the submission's is not one.
    fn live_view(
        &self,
        input: &Input,
        facts: &Facts,
        replies: Option<Replies>,
        settings: &ViewSettings,
    ) -> LiveView {
        let answer = self.answer_among(&input.arguments, replies);
        let mut sides = self.sides(self.expected_in(facts), answer.as_ref());
        sides.retain(|(whose, _)| {
            matches!(whose, Whose::Student) || settings.is_wrong || answer.is_none()
        });
        self.view_of(&input.arguments, &sides)
    }

    fn unjudged_view(&self, input: &Input, answer: Option<&[u8]>) -> LiveView {
        let replies =
            answer.filter(|it| it.len() <= MOST_MIB << 20).and_then(|it| data::decode(it).ok());
        let answer = self.answer_among(&input.arguments, replies);
        self.view_of(&input.arguments, answer.as_ref().map(|it| (Whose::Student, it)).as_slice())
    }

    fn generators(&self) -> Vec<Generator<'_, Input>> {
        if self.has(Part::Generate) && self.reference.is_some() {
            vec![Box::new(self)]
        } else {
            Vec::new()
        }
    }

    /// The checker's own come first. Only `valid` can tell which of the others are fair.
    fn simpler<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let own = self.ask_checker(Part::Simpler, input.arguments.values().cloned().collect());
        let own = own.ok().flatten().unwrap_or_default();
        let own = Vec::from_iter(items(&own).iter().filter_map(|it| self.input_of(items(it)).ok()));
        let by_type = simpler(&self.signature.parameters, &input.arguments)
            .take_while(|_| self.has(Part::Valid));
        own.into_iter().chain(by_type.filter_map(|it| self.input_of(&it).ok()))
    }

    fn can_shrink(&self) -> bool {
        self.reference.is_some() && (self.has(Part::Valid) || self.has(Part::Simpler))
    }

    /// Only its author could say how many values are too many to work through.
    fn size(&self, input: &Input) -> Size {
        Size::of(input.arguments.values().map(count_values).sum(), "value", usize::MAX)
    }

    /// It is of the wrong type for every shape.
    fn junk(&self, _: &Input) -> Vec<Replies> {
        let answers = match self.signature.subject {
            Subject::Function(_) => vec![json!({ "no field": [] })],
            Subject::Type(_) => return Vec::new(),
        };
        vec![Replies { answers, ..Replies::default() }]
    }

    fn odd_answers(&self, input: &Input) -> Vec<Replies> {
        let reference = self.reference.as_ref().filter(|_| self.has(Part::Judge));
        let right =
            reference.and_then(|it| it.replies(&self.signature.calls(&input.arguments)).ok());
        let (Some(right), Some(shape)) = (right, self.signature.last_answer(&input.arguments))
        else {
            return Vec::new();
        };
        let Some((last, earlier)) = right.answers.split_last() else { return Vec::new() };
        let with_last = |odd| Replies { answers: [earlier, &[odd]].concat(), ..Replies::default() };
        odd_values(&shape, last).into_iter().map(with_last).collect()
    }
}
