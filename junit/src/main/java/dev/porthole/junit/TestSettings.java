package dev.porthole.junit;

import static org.junit.platform.commons.support.AnnotationSupport.findAnnotation;

import dev.porthole.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lays what a test's annotations say over the usual sources of settings. */
final class TestSettings {
    private TestSettings() {}

    static Settings of(ExtensionContext test) {
        Map<String, String> own = inAnnotations(test);
        if (!own.containsKey(Settings.SERVE.name()) && !own.containsKey(Settings.BASE_URL.name())) {
            BaseUrls.inCode(test).ifPresent(url -> own.put(Settings.BASE_URL.name(), url));
        }
        return Settings.loadForTest(Path.of(""), BaseUrls.ofSpring(test), test.getDisplayName(), own);
    }

    static Map<String, String> inAnnotations(ExtensionContext test) {
        Map<String, String> overrides = new LinkedHashMap<>();
        collect(test, overrides);
        BackendInvocations.backendOf(test).ifPresent(backend -> overrides.put(Settings.BACKEND.name(), backend));
        return overrides;
    }

    private static void collect(ExtensionContext context, Map<String, String> overrides) {
        context.getParent().ifPresent(parent -> collect(parent, overrides));
        String[] settings = findAnnotation(context.getElement(), PortholeTest.class)
                .map(PortholeTest::settings)
                .orElseGet(() -> new String[0]);
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new ExtensionConfigurationException("The setting \"" + setting + "\" in @PortholeTest on "
                        + context.getDisplayName() + " has no value. Write it as key=value.");
            }
            String key = parts[0].strip();
            // Each says where the application is, so the nearer one displaces the other.
            if (key.equals(Settings.SERVE.name()) || key.equals(Settings.BASE_URL.name())) {
                overrides.remove(Settings.SERVE.name());
                overrides.remove(Settings.BASE_URL.name());
            }
            overrides.put(key, parts[1].strip());
        }
    }
}
