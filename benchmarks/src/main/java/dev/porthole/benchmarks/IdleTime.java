package dev.porthole.benchmarks;

import static dev.porthole.Porthole.expect;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What a debounce and a transition cost: the steps' time on a page that has one, less their time on its twin without. */
record IdleTime(Path browser, Site site) {
    private static final int WARM_UP_PAIRS = 3;
    private static final int PAIRS = 20;

    void compare() {
        var debounce = new Table("A 500 ms debounce, ms");
        var transition = new Table("A 300 ms transition, ms");
        for (boolean realTime : List.of(true, false)) {
            Settings settings =
                    Settings.load().with(Settings.BROWSER_PATH, browser).with(Settings.REAL_TIME, realTime);
            String row = realTime ? "`real-time=true`" : "Default";
            try (Porthole porthole = Porthole.start(settings)) {
                for (int pair = -WARM_UP_PAIRS; pair < PAIRS; pair++) {
                    double searching = cost(porthole, IdleTime::search);
                    double choosing = cost(porthole, IdleTime::choose);
                    if (pair >= 0) {
                        debounce.add(row, searching);
                        transition.add(row, choosing);
                    }
                }
            }
        }
        debounce.print();
        transition.print();
    }

    private double cost(Porthole porthole, Consumer<Page> steps) {
        return millis(porthole, "/idle.html", steps) - millis(porthole, "/idle.html?instant", steps);
    }

    private double millis(Porthole porthole, String address, Consumer<Page> steps) {
        try (Browser session = porthole.newBrowser()) {
            Page page = session.page();
            page.open(site.url(address));
            page.settle();
            long start = System.nanoTime();
            steps.accept(page);
            return (System.nanoTime() - start) / 1e6;
        }
    }

    private static void search(Page page) {
        page.field("Search").fill("tea");
        expect(page).toContainText("Found tea");
    }

    private static void choose(Page page) {
        page.button("Open").click();
        page.button("Choose").click();
        expect(page).toContainText("Chosen");
    }
}
