//! Asking a new host for the token.

use std::io::{self, IsTerminal, Write};

use super::{Result, environment};
use crate::{chat::word, discord::Token, model::Language};

const MISSING: &str = "no token. Create a bot at https://discord.com/developers/applications, copy the token from its Bot \
    page, and set DISCORD_TOKEN in the environment or in .env. To try the game without one, run: damas play";

pub fn ask(language: Language) -> Result<Token> {
    if !io::stdin().is_terminal() {
        return Err(MISSING.into());
    }
    let mut prompt = io::stderr();
    writeln!(prompt, "{}\n", word(language, "setup-steps"))?;
    let typed = rpassword::prompt_password(format!("{} ", word(language, "setup-token")))?;
    let token: Token = environment::setting("the token", Some(&typed))?.ok_or(MISSING)?;
    let file = environment::data_folder()?.join(".env");
    write!(prompt, "{} {}? {} ", word(language, "setup-save"), file.display(), word(language, "setup-yes-or-no"))?;
    let mut answer = String::new();
    if io::stdin().read_line(&mut answer)? > 0 && !answer.trim().to_lowercase().starts_with('n') {
        let saved = crate::store::create_privately(&file)
            .and_then(|()| std::fs::File::options().append(true).open(&file))
            .and_then(|mut file| writeln!(file, "\nDISCORD_TOKEN='{}'", token.secret()));
        saved.map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    }
    Ok(token)
}
