package dev.porthole.internal.wording;

import dev.porthole.Setting;
import dev.porthole.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Messages name a setting as a flag, such as {@code --base-url}. A test in the user's own build has no flags, so there
 * this names it as a key, and says where to put that.
 */
final class SettingAdvice {
    /** Only the module of the {@code porthole} command has this file. */
    private static final boolean HAS_FLAGS = SettingAdvice.class.getResource("/META-INF/porthole/command") != null;

    private static final Pattern FLAG = Pattern.compile(
            "(?<![\\w\"'-])--([a-z]+(?:-[a-z]+)*+)(?: (\\d+|devtools|extension|native|playwright|broker)\\b)?(?![\\w=])");

    private SettingAdvice() {}

    static String forThisFrontEnd(String reason) {
        if (HAS_FLAGS || !reason.contains("--")) {
            return reason;
        }
        List<String> keys = new ArrayList<>();
        String reworded = FLAG.matcher(reason).replaceAll(flag -> {
            Optional<String> key = keyFor(flag);
            key.ifPresent(keys::add);
            return Matcher.quoteReplacement(key.map(found -> '"' + found + '"').orElse(flag.group()));
        });
        if (keys.isEmpty()) {
            return reason;
        }
        String example = keys.get(0).contains("=") ? keys.get(0) : keys.get(0) + "=…";
        return reworded + "\nA setting goes in porthole.properties, or in a system property: porthole." + example;
    }

    private static Optional<String> keyFor(MatchResult flag) {
        return Settings.all().stream()
                .filter(setting -> setting.name().equals(flag.group(1)))
                .findFirst()
                .map(setting -> setting.name()
                        + (flag.group(2) != null ? "=" + flag.group(2) : isSwitch(setting) ? "=true" : ""));
    }

    private static boolean isSwitch(Setting<?> setting) {
        return setting.name().matches("allow-(cookies|outside-files)")
                || setting.defaultText().orElse("").matches("true|false");
    }
}
