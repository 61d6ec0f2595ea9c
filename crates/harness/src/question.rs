//! Kinds and their inputs with the types erased, so that one grader serves them all.

use std::sync::{Arc, OnceLock};

use crate::live::{LiveView, ViewSettings};
use crate::unmade::Unmade;
use crate::yaml::{self, Tree};
use crate::{
    CallFailure, CaseFault, Figure, Flaw, Folder, Found, Kind, Library, Mistake, Objection,
    PLAIN_CALLS, Random, Size, Solution, data,
};

const MOST_DRAWS: usize = 1000;

/// Any [`Kind`].
pub trait AnyKind: Send + Sync {
    fn id(&self) -> &str;

    /// Of a case's own keys. `None` leaves them unchecked in an editor.
    fn schema(&self) -> Option<Tree>;

    /// Reads a case's own keys.
    fn read(self: Arc<Self>, input: &Tree, beside: &Folder) -> Result<Arc<dyn Question>, Flaw>;

    /// [`Kind::complete_edit`]
    fn complete_edit(&self, keys: &mut Tree);

    /// The version of its newest generator, or 0 if it has none.
    fn newest_generator(&self) -> usize;

    /// `None` if there is no such version, or it keeps giving inputs that are refused.
    fn generate(self: Arc<Self>, version: usize, random: &mut Random) -> Option<Arc<dyn Question>>;

    /// [`Kind::ask`] on bytes. `None` if they are not an input of this kind.
    fn ask(&self, input: &[u8], library: &mut dyn Library) -> Option<Result<Vec<u8>, CallFailure>>;
}

/// A valid input of some kind.
pub trait Question: Send + Sync {
    fn kind(&self) -> &str;
    fn kind_in_worker(&self) -> &str {
        self.kind()
    }
    /// The input, as a worker is sent it.
    fn encoded(&self) -> &[u8];
    /// Changes when the parsed input does, and not with its spelling or comments.
    fn fingerprint(&self) -> String;
    /// The input as YAML.
    fn text(&self) -> String;
    fn functions(&self) -> Vec<&str>;
    /// [`Kind::FILE_KEYS`]
    fn file_keys(&self) -> &[&str] {
        &[]
    }
    /// A whole case file of this one case.
    fn case_file(&self, name: &str) -> String {
        case_file_with(self.kind(), name, &self.text())
    }
    /// `None` if the reference is private, or fails.
    fn solution(&self) -> Option<Solution>;
    fn size(&self) -> Size;
    /// `None` stands for a candidate that is not valid.
    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_>;
    /// [`Kind::can_shrink`]
    fn can_shrink(&self) -> bool {
        false
    }
    fn junk(&self) -> Vec<Vec<u8>>;
    fn odd_answers(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }
    /// [`Kind::unjudged_view`]
    fn unjudged_view(&self, _answer: Option<&[u8]>) -> LiveView {
        LiveView::default()
    }
    /// `None` if the reference is private, and the case states no answer of its own.
    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>>;
    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw>;
}

/// A whole case file of one case. `keys` is YAML.
pub fn case_file_with(kind: &str, name: &str, keys: &str) -> String {
    case_file_head(kind) + &case_entry(name, keys)
}

/// A whole case file of these, which may be of several kinds.
pub fn case_file_of(questions: &[&dyn Question]) -> String {
    let entry = |(number, question): (usize, &&dyn Question)| {
        case_entry(
            &format!("case-{number}"),
            &format!("kind: {}\n{}", question.kind(), question.text()),
        )
    };
    let head = case_file_head(questions.first().map_or("", |it| it.kind()));
    head + &(1..).zip(questions).map(entry).collect::<String>()
}

pub(crate) fn case_file_head(kind: &str) -> String {
    format!("version: 1\nkind: {kind}\ncases:\n")
}

/// One of a file's `cases`. `keys` is YAML.
pub(crate) fn case_entry(name: &str, keys: &str) -> String {
    let keys: String = keys.lines().map(|line| format!("    {line}\n")).collect();
    format!("  - name: {}{keys}", yaml::to_text(&name))
}

/// A question with its facts: all that a judge needs.
pub trait AnswerKey: Send + Sync {
    fn question(&self) -> &dyn Question;
    /// Changes when the input or the facts do.
    fn fingerprint(&self) -> &str;
    /// The facts as YAML.
    fn facts_text(&self) -> String;
    /// Why the case could not be made, if it could not. It is then put to no submission.
    fn fault(&self) -> Option<&CaseFault> {
        None
    }
    fn judge(&self, answer: &[u8]) -> Result<(), Objection>;
    fn draw(&self, answer: Option<&[u8]>) -> Vec<Figure>;
    /// [`Kind::live_view`]
    fn live_view(&self, answer: Option<&[u8]>, _: &ViewSettings) -> LiveView {
        self.question().unjudged_view(answer)
    }
}

struct Asked<K: Kind> {
    kind: Arc<K>,
    input: K::Input,
    encoded: Vec<u8>,
    /// Whether that is plain calls, and not the input itself.
    is_plain: bool,
}

struct Solved<K: Kind> {
    asked: Arc<Asked<K>>,
    facts: K::Facts,
    /// The reference's facts, if a snapshot has others, as it may after an edit by hand.
    rival_facts: OnceLock<Option<K::Facts>>,
    fingerprint: OnceLock<String>,
}

fn question<K: Kind>(
    kind: &Arc<K>,
    input: K::Input,
    beside: &Folder,
) -> Result<Arc<dyn Question>, Flaw> {
    let input = kind.normalise(input, beside)?;
    let calls = kind.plain_calls(&input);
    let encoded = calls.as_ref().map_or_else(|| data::encode(&input), data::encode);
    Ok(Arc::new(Asked { kind: kind.clone(), input, encoded, is_plain: calls.is_some() }))
}

impl<K: Kind> AnyKind for K {
    fn id(&self) -> &str {
        Kind::id(self)
    }

    fn schema(&self) -> Option<Tree> {
        Kind::schema(self)
    }

    fn read(self: Arc<Self>, input: &Tree, beside: &Folder) -> Result<Arc<dyn Question>, Flaw> {
        let read = || question(&self, Kind::read(&*self, input)?, beside);
        CaseFault::catch("the reading of a case", read).map_err(Flaw::new)?
    }

    fn complete_edit(&self, keys: &mut Tree) {
        Kind::complete_edit(self, keys);
    }

    fn newest_generator(&self) -> usize {
        self.generators().len()
    }

    fn generate(self: Arc<Self>, version: usize, random: &mut Random) -> Option<Arc<dyn Question>> {
        let generator = self.generators().into_iter().nth(version.checked_sub(1)?)?;
        let draw = || {
            for _ in 0..MOST_DRAWS {
                match question(&self, generator.generate(random)?, &Folder::empty()) {
                    Ok(question) => return Ok(Some(question)),
                    Err(flaw) if flaw.is_of_the_grader => return Err(CaseFault(flaw.cause)),
                    Err(_) => {}
                }
            }
            Ok(None)
        };
        CaseFault::catch("the generator", draw).flatten().unwrap_or_else(|fault| {
            Some(Arc::new(Unmade { kind: Kind::id(&*self).to_owned(), fault }))
        })
    }

    fn ask(&self, input: &[u8], library: &mut dyn Library) -> Option<Result<Vec<u8>, CallFailure>> {
        let answer = Kind::ask(self, &data::decode(input).ok()?, library);
        Some(answer.map(|answer| data::encode(&answer)))
    }
}

impl<K: Kind> Question for Asked<K> {
    fn kind(&self) -> &str {
        Kind::id(&*self.kind)
    }

    fn kind_in_worker(&self) -> &str {
        if self.is_plain { PLAIN_CALLS } else { self.kind() }
    }

    fn encoded(&self) -> &[u8] {
        &self.encoded
    }

    fn fingerprint(&self) -> String {
        self.kind.fingerprint(&self.input)
    }

    fn text(&self) -> String {
        yaml::to_text(&self.input)
    }

    fn functions(&self) -> Vec<&str> {
        self.kind.functions(&self.input)
    }

    fn file_keys(&self) -> &[&str] {
        K::FILE_KEYS
    }

    fn solution(&self) -> Option<Solution> {
        self.kind.solution(&self.input).into()
    }

    fn size(&self) -> Size {
        self.kind.size(&self.input)
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Option<Arc<dyn Question>>> + '_> {
        let nowhere = Folder::empty();
        Box::new(
            self.kind
                .simpler(&self.input)
                .map(move |input| question(&self.kind, input, &nowhere).ok()),
        )
    }

    fn junk(&self) -> Vec<Vec<u8>> {
        self.kind.junk(&self.input).iter().map(data::encode).collect()
    }

    fn odd_answers(&self) -> Vec<Vec<u8>> {
        self.kind.odd_answers(&self.input).iter().map(data::encode).collect()
    }

    fn can_shrink(&self) -> bool {
        self.kind.can_shrink()
    }

    fn unjudged_view(&self, answer: Option<&[u8]>) -> LiveView {
        self.kind.unjudged_view(&self.input, answer)
    }

    fn key_from_reference(self: Arc<Self>) -> Option<Arc<dyn AnswerKey>> {
        let facts = || match self.kind.facts(&self.input).into() {
            Found::Facts(facts) => Ok(Some(facts)),
            Found::Private => Ok(self.kind.stated_facts(&self.input)),
            Found::Fault(fault) => Err(fault),
        };
        Some(match CaseFault::catch("the reference", facts).flatten().transpose()? {
            Ok(facts) => {
                let (rival_facts, fingerprint) = (OnceLock::from(None), OnceLock::new());
                Arc::new(Solved { facts, asked: self, rival_facts, fingerprint })
            }
            Err(fault) => Arc::new(Unmade { kind: self.kind().to_owned(), fault }),
        })
    }

    fn key_from_facts(self: Arc<Self>, facts: &Tree) -> Result<Arc<dyn AnswerKey>, Flaw> {
        let facts = self.kind.read_facts(facts)?;
        let (rival_facts, fingerprint) = (OnceLock::new(), OnceLock::new());
        Ok(Arc::new(Solved { facts, asked: self, rival_facts, fingerprint }))
    }
}

impl<K: Kind> Solved<K> {
    fn rival_facts(&self) -> Option<&K::Facts> {
        let find = || {
            let facts = self.asked.kind.facts(&self.asked.input).into().ok()?;
            (data::encode(&facts) != data::encode(&self.facts)).then_some(facts)
        };
        self.rival_facts.get_or_init(find).as_ref()
    }

    /// The facts that pictures go by, and the answer if it can be read.
    fn to_draw(&self, answer: Option<&[u8]>) -> (&K::Facts, Option<K::Answer>) {
        let answer = answer.and_then(|it| self.asked.kind.read_answer(it, &self.facts).ok());
        (self.rival_facts().unwrap_or(&self.facts), answer)
    }

    fn judge_by(&self, facts: &K::Facts, answer: &[u8]) -> Result<(), Objection> {
        let answer =
            self.asked.kind.read_answer(answer, facts).map_err(|why| Mistake::malformed(&why))?;
        self.asked.kind.judge(&self.asked.input, facts, answer).map_err(Into::into)
    }
}

impl<K: Kind> AnswerKey for Solved<K> {
    fn question(&self) -> &dyn Question {
        &*self.asked
    }

    fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| {
            self.asked.kind.fingerprint_with(&self.asked.fingerprint(), &self.facts)
        })
    }

    fn facts_text(&self) -> String {
        yaml::to_text(&self.facts)
    }

    /// Where a snapshot differs from the reference, only a verdict that both give stands.
    fn judge(&self, answer: &[u8]) -> Result<(), Objection> {
        let by_own_facts = || self.judge_by(&self.facts, answer);
        let Some(rival) = self.rival_facts() else { return by_own_facts() };
        match (CaseFault::catch("the judge", by_own_facts), self.judge_by(rival, answer)) {
            (Ok(Ok(())), Ok(())) => Ok(()),
            (Ok(Err(Objection::Mistake(_))), Err(objection)) => Err(objection),
            _ => Err(CaseFault::unfit_snapshot().into()),
        }
    }

    fn draw(&self, answer: Option<&[u8]>) -> Vec<Figure> {
        let (facts, answer) = self.to_draw(answer);
        self.asked.kind.draw(&self.asked.input, facts, answer)
    }

    fn live_view(&self, answer: Option<&[u8]>, settings: &ViewSettings) -> LiveView {
        let (facts, answer) = self.to_draw(answer);
        self.asked.kind.live_view(&self.asked.input, facts, answer, settings)
    }
}
