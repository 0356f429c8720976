package dev.porthole.shared;

import dev.porthole.Settings;
import dev.porthole.port.Secrets;
import java.util.regex.Pattern;

/** Finds the credentials in the settings, so that they are masked before anything can show them. */
public final class SettingSecrets {
    private static final Pattern CREDENTIAL_NAME =
            Pattern.compile("(?i)auth|cookie|credential|jwt|key|pass|pwd|secret|session|signature|token");

    /** A header under any other name may be a site's own way in, unless its value is too plain for that. */
    private static final Pattern HARMLESS_HEADER =
            Pattern.compile("(?i)accept.*|cache-control|content-.*|origin|referer|user-agent|x-forwarded-.*");

    private static final Pattern KEY_NAME = Pattern.compile("(?i)(key|credentials?|authorization)$");
    private static final Pattern PLAIN_VALUE = Pattern.compile("\\p{L}{0,11}|.{0,7}");
    private static final Pattern AFTER_SCHEME = Pattern.compile("^[A-Za-z]+ +(\\S+)$");
    private static final Pattern COOKIE_VALUE = Pattern.compile("=([^;]+)");
    private static final Pattern URL_PASSWORD = Pattern.compile(":(?!//)(\\S+)@");
    private static final Pattern JSON_MEMBER = Pattern.compile("\"([^\"]*)\"\\s*:\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    private SettingSecrets() {}

    /** Returns new secrets that start with the settings' credentials. */
    public static Secrets of(Settings settings) {
        var secrets = new Secrets();
        addTo(secrets, settings);
        return secrets;
    }

    public static void addTo(Secrets secrets, Settings settings) {
        // A page that has joined a broker may carry the token in its address.
        settings.find(Settings.TOKEN).ifPresent(token -> secrets.add(token.reveal()));
        ProxyServer.of(settings).flatMap(ProxyServer::login).ifPresent(login -> {
            secrets.add(login.password().reveal());
            secrets.add(login.token());
        });
        settings.find(Settings.MAIL).ifPresent(url -> addNamed(secrets, "", url));
        ExtraHeaders.parse(settings.get(Settings.HEADERS)).forEach((name, value) -> addHeader(secrets, name, value));
        for (String argument : settings.get(Settings.BROWSER_ARGS)) {
            String[] parts = argument.split("=", 2);
            addNamed(secrets, parts[0], parts.length > 1 ? parts[1] : "");
        }
        settings.find(Settings.GRID_CAPABILITIES).stream()
                .flatMap(json -> JSON_MEMBER.matcher(json).results())
                .forEach(member -> addNamed(secrets, member.group(1), member.group(2)));
    }

    /** Adds the credentials that a header holds, if it may hold any. */
    public static void addHeader(Secrets secrets, String name, String value) {
        if (mayHoldCredential(name, value)) {
            secrets.add(value);
            AFTER_SCHEME.matcher(value).results().forEach(token -> secrets.add(token.group(1)));
        }
        if (name.equalsIgnoreCase("Cookie")) {
            COOKIE_VALUE
                    .matcher(value)
                    .results()
                    .map(cookie -> cookie.group(1))
                    .filter(cookie -> !isPlain(cookie))
                    .forEach(secrets::add);
        }
    }

    /** Whether a header of this name and value is masked. */
    public static boolean mayHoldCredential(String header, String value) {
        return CREDENTIAL_NAME.matcher(header).find()
                || (!HARMLESS_HEADER.matcher(header).matches() && !isPlain(value));
    }

    /** Adds a value that is named like a credential, and the password of any address in it. */
    public static void addNamed(Secrets secrets, String name, String value) {
        if ((SecretNames.isSecret(name, value) && !name.equals("--password-store"))
                || KEY_NAME.matcher(name).find()) {
            secrets.add(value);
        }
        URL_PASSWORD.matcher(value).results().forEach(password -> secrets.add(password.group(1)));
    }

    private static boolean isPlain(String value) {
        return PLAIN_VALUE.matcher(value).matches();
    }
}
