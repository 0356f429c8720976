package dev.porthole.shared;

import java.util.Locale;
import java.util.regex.Pattern;

/** Tells from the name of a field, a column or a parameter that its value is a secret, before any page is seen. */
public final class SecretNames {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}]+");

    private static final String TRANSLATIONS =
            "kennwort|mot de passe|contraseña|senha\\b|wachtwoord|lösenord|hasło|пароль|密码|パスワード";

    private static final Pattern MENTION =
            Pattern.compile("(?iu)pass|pw|secret|token|pin|key|api header|" + TRANSLATIONS);

    private static final Pattern PASSWORD = Pattern.compile("pass ?(word|wd|phrase|code|wort)| pwd? |" + TRANSLATIONS
            // These have other meanings, so they count only at the end: "API token", but not "Token price".
            + "| (secret|token|pin( code| number)?|(api|access|secret|private) ?key)( again| confirmation)? $"
            + "|^ ((new|old|user|confirm) )?pass $");

    /** "Password hint" and "Show password" are about a password, and hold none. */
    private static final Pattern ABOUT_ONE = Pattern.compile(
            "(?<! for| your) (hint|question|policy|strength|length|expiry|expiration|error|message|e ?mail|address|name) $"
                    + "|^ (show|hide|remember|forgot|(e ?mail( address)?|user ?name) (for|to)) ");

    private static final Pattern SWITCH_POSITION = Pattern.compile("(?i)yes|no|true|false|on|off|(un)?checked");

    private SecretNames() {}

    /** A quick test that spares a closer look at most text: false if no such name can be in it. */
    public static boolean isMentionedIn(String text) {
        return MENTION.matcher(text).find();
    }

    /** Whether this value, under this name, is a secret. What sets a checkbox never is. */
    public static boolean isSecret(String name, String value) {
        String words = " " + BETWEEN_WORDS.matcher(name).replaceAll(" ").strip().toLowerCase(Locale.ROOT) + " ";
        return PASSWORD.matcher(words).find()
                && !ABOUT_ONE.matcher(words).find()
                && !SWITCH_POSITION.matcher(value.strip()).matches();
    }
}
