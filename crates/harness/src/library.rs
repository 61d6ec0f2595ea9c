//! A loaded submission, as a kind of case sees it inside the worker.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::call::Call;
use crate::data;

/// Calls into a submission, in the ABI's bytes. Kinds use the typed methods on `dyn Library`.
pub trait Library {
    fn exchange(&mut self, function: &str, arguments: &[u8], host: &mut dyn Host) -> &[u8];
}

/// Serves the callbacks that a submission makes during one call.
pub trait Host {
    /// Takes and gives bytes of [`data`]. An error makes the submission panic with that message.
    fn serve(&mut self, name: &str, arguments: &[u8]) -> Result<Vec<u8>, String>;
}

struct NoCallbacks;

impl Host for NoCallbacks {
    fn serve(&mut self, name: &str, _: &[u8]) -> Result<Vec<u8>, String> {
        Err(format!("there is no callback `{name}` here"))
    }
}

/// Why a call gave no answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CallFailure {
    pub cause: FailureCause,
    pub message: String,
    /// `file:line` in the student's code.
    pub place: Option<String>,
    /// The student's calls that were under way, innermost first, each as `file:line in function`.
    pub frames: Vec<String>,
    pub call: Box<Call>,
    /// Such as `In step 3`, where the call alone does not tell.
    pub moment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureCause {
    Panic,
    /// The function is still `todo!()`.
    Unwritten,
    /// The reply is not of the function's type.
    Malformed,
}

impl CallFailure {
    /// Says which of a case's several calls failed.
    pub fn during(self, call: Call) -> Self {
        Self { call: call.into(), ..self }
    }

    pub fn at(self, moment: String) -> Self {
        Self { moment: Some(moment), ..self }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply<T> {
    Ok(T),
    Panic(Details),
    Todo(Details),
    /// In a language that checks no type before it runs.
    Unfit(Details),
}

#[derive(Default, Deserialize)]
struct Details {
    message: String,
    #[serde(default)]
    place: Option<String>,
    #[serde(default)]
    frames: Vec<String>,
}

impl dyn Library + '_ {
    /// `arguments` is a tuple.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        function: &str,
        arguments: impl Serialize,
    ) -> Result<T, CallFailure> {
        self.call_with(function, arguments, &mut NoCallbacks)
    }

    /// As [`Self::call`], for one of a case's several calls: a failure shows its arguments.
    pub fn call_one_of_many<T: DeserializeOwned>(
        &mut self,
        function: &str,
        arguments: impl Serialize,
    ) -> Result<T, CallFailure> {
        self.call(function, &arguments).map_err(|it| it.during(Call::new(function, arguments)))
    }

    pub fn call_with<T: DeserializeOwned>(
        &mut self,
        function: &str,
        arguments: impl Serialize,
        host: &mut dyn Host,
    ) -> Result<T, CallFailure> {
        let reply = self.exchange(function, &data::encode(&arguments), host);
        let (cause, Details { message, place, frames }) = match data::decode(reply) {
            Ok(Reply::Ok(answer)) => return Ok(answer),
            Ok(Reply::Panic(details)) => (FailureCause::Panic, details),
            Ok(Reply::Todo(details)) => (FailureCause::Unwritten, details),
            Ok(Reply::Unfit(details)) => (FailureCause::Malformed, details),
            Err(message) => (FailureCause::Malformed, Details { message, ..Details::default() }),
        };
        let call = Call::of(function).into();
        Err(CallFailure { cause, message, place, frames, call, moment: None })
    }
}
