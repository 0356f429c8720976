package dev.porthole.conformance.reading;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import dev.porthole.conformance.internal.Site;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * One engine could be wrong on every backend alike, so its roles, names and visibility are compared with Playwright's
 * own. Each difference must be explained in {@code differences.txt}.
 */
@Tag("ci")
class PlaywrightComparisonTest {
    private static final List<String> PAGES = List.of(
            "targets/names.html",
            "targets/kinds.html",
            "targets/reach.html",
            "targets/modals.html",
            "targets/scopes.html",
            "targets/todo.html",
            "targets/outline.html",
            "article.html",
            "choices.html",
            "fields.html",
            "obstacles.html");
    private static final String NUMBERS = "elements => elements.map(element => element.surveyNumber)";

    private final Set<String> differences = new TreeSet<>();

    @Test
    void everyDifferenceFromPlaywrightIsExplained() {
        var launch = new BrowserType.LaunchOptions()
                .setExecutablePath(InstalledBrowsers.find("chromium").orElseThrow());
        var create = new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
        int compared = 0;
        try (Site site = Site.start();
                Playwright playwright = Playwright.create(create);
                Browser browser = playwright.chromium().launch(launch)) {
            PageModules.serve(site, "names.js", "visibility.js");
            Page page = browser.newPage();
            for (String path : PAGES) {
                page.navigate(site.url("/" + path));
                compared += compare(page);
            }
        }

        assertThat(compared).isGreaterThan(400);
        assertThat(differences)
                .containsExactlyInAnyOrderElementsOf(PageModules.script("differences.txt")
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .toList());
    }

    private int compare(Page page) {
        List<?> ours = (List<?>) page.evaluate(PageModules.script("survey.js"));
        List<?> visible = numbersOf(page.locator("body *").filter(new Locator.FilterOptions().setVisible(true)));
        Map<Object, AriaRole> roles = new HashMap<>();
        for (AriaRole role : AriaRole.values()) {
            numbersOf(page.getByRole(role, new Page.GetByRoleOptions().setIncludeHidden(true)))
                    .forEach(number -> roles.put(number, role));
        }
        for (Object entry : ours) {
            Map<?, ?> element = (Map<?, ?>) entry;
            Object number = element.get("number");
            boolean seen = element.get("visible").equals(true);
            AriaRole role = roles.get(number);
            String theirRole = role == null || role == AriaRole.PRESENTATION
                    ? "generic"
                    : role.name().toLowerCase(Locale.ROOT);
            if (!element.get("role").equals(theirRole)) {
                differences.add("role of " + element.get("tag") + ": " + element.get("role") + ", not " + theirRole);
            } else if (role != null && seen && !hasName(page, role, element)) {
                differences.add("name of " + element.get("where") + ": \"" + element.get("name") + "\"");
            }
            if (seen != visible.contains(number)) {
                differences.add((seen ? "visible: " : "not visible: ") + element.get("where"));
            }
        }
        return ours.size();
    }

    private static boolean hasName(Page page, AriaRole role, Map<?, ?> element) {
        var named = new Page.GetByRoleOptions()
                .setName((String) element.get("name"))
                .setExact(true);
        return numbersOf(page.getByRole(role, named)).contains(element.get("number"));
    }

    private static List<?> numbersOf(Locator elements) {
        return (List<?>) elements.evaluateAll(NUMBERS);
    }
}
