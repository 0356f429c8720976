package dev.porthole;

import dev.porthole.port.Bytes;
import dev.porthole.port.Command;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.Size;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.dialog.ReadDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Settle;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.navigation.Response;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ResizeWindow;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.ScenarioBrowser;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One tab. URLs may be relative to the {@code base-url} setting. Loading a page may take as long as
 * {@code load-timeout}, and any other wait as long as {@code timeout}.
 *
 * <p>While a JavaScript dialog is open, calls that need the page fail with {@code DIALOG_OPEN}. Once the tab is closed,
 * they fail with {@code NO_SUCH_TAB}.
 */
public final class Page extends Scope {
    private final Supplier<Browser> browser;
    private final Supplier<TabId> tab;
    private final boolean givesWay;
    final @Nullable Duration timeout;

    /** For Cucumber's object factory: the current tab of the scenario that runs on this thread. */
    @NotApi
    public Page() {
        browser = ScenarioBrowser.current();
        tab = () -> browser.get().tabs.current();
        timeout = null;
        givesWay = true;
    }

    /** @param givesWay whether a popup that closes itself gives way to its opener */
    Page(Browser browser, Supplier<TabId> tab, boolean givesWay) {
        this(() -> browser, tab, givesWay, null);
    }

    private Page(Supplier<Browser> browser, Supplier<TabId> tab, boolean givesWay, @Nullable Duration timeout) {
        this.browser = browser;
        this.tab = tab;
        this.givesWay = givesWay;
        this.timeout = timeout;
    }

    /** Returns the session that this tab belongs to. */
    public Browser browser() {
        return browser.get();
    }

    /** Returns the tab's id, which is needed to build a command for {@link Browser#execute}. */
    public TabId id() {
        return tab.get();
    }

    /**
     * Returns the same tab with another timeout, which also applies to loading and to the locators made from it.
     *
     * <pre>{@code
     * page.withTimeout(Duration.ofSeconds(20)).button("Export").click();
     * }</pre>
     */
    public Page withTimeout(Duration newTimeout) {
        return new Page(browser, tab, givesWay, newTimeout);
    }

    @Override
    public Locator find(Query target) {
        return new Locator(this, target);
    }

    /**
     * Goes to a URL, follows redirects, and waits for the {@code load} event, but not for a request that hangs. An error
     * status such as 404 is not a failure. Fails with {@code NAVIGATION_FAILED} if no response comes, and with
     * {@code TIMEOUT} if the document itself does not finish loading.
     *
     * <pre>{@code
     * page.open("/cart");
     * }</pre>
     */
    public Navigated open(String address) {
        return open(address, Options.none());
    }

    /** Like {@link #open(String)}. {@link Navigate#UNTIL} says how far the page must have loaded. */
    public Navigated open(String address, Options<Navigate> options) {
        String url = browser().resolve(address);
        return execute(new Navigate(id(), url, options));
    }

    /**
     * Goes back one history entry, and waits as {@link #open} does. Fails with {@code NO_HISTORY} on the first page.
     */
    public Navigated back() {
        return execute(new GoBack(id()));
    }

    /**
     * Goes forward one history entry, and waits as {@link #open} does. Fails with {@code NO_HISTORY} on the last page.
     */
    public Navigated forward() {
        return execute(new GoForward(id()));
    }

    /** Loads the page again, and waits as {@link #open} does. */
    public Navigated reload() {
        return execute(new Reload(id()));
    }

    /** Like {@link #reload}, but also fetches the scripts, styles and images that are in the cache. */
    public Navigated reloadWithoutCache() {
        return execute(new Reload(id(), Reload.BYPASS_CACHE.is(true)));
    }

    /**
     * Returns the HTTP response that this document came from, with its body. The server is not asked again. Fails with
     * {@code NAVIGATION_FAILED} if the document had no response.
     */
    public Response response() {
        return execute(new ReadResponse(id(), ReadResponse.BODY.is(true)));
    }

    /** Returns the current URL. To wait for one, use {@link PageExpectation#toBeAt}. */
    public String url() {
        return execute(new DescribeTab(id())).url();
    }

    /** Returns the current title. To wait for one, use {@link PageExpectation#toHaveTitle}. */
    public String title() {
        return execute(new DescribeTab(id())).title();
    }

    /** Returns the text that is visible now, with a line for each block. */
    public String text() {
        return whole().text();
    }

    /** Returns the document's current HTML. */
    public String html() {
        return whole().html();
    }

    /** Returns the accessibility tree as YAML, frames included. Its refs can be passed to {@link #ref}. */
    public String snapshot() {
        return whole().snapshot();
    }

    /**
     * Runs JavaScript in the page: a function, an expression or a function body. A function receives the arguments, and
     * a promise is awaited. Fails with {@code SCRIPT_FAILED} if the script throws.
     *
     * <pre>{@code
     * Object sum = page.evaluate("(a, b) => a + b", 1, 2);
     * }</pre>
     *
     * @return the value as JSON would carry it: a string, number, boolean, list, map or null
     */
    public @Nullable Object evaluate(String script, @Nullable Object... arguments) {
        return whole().evaluate(script, arguments);
    }

    /** Like {@link #evaluate}, but the script sees only the page's DOM, and none of its variables. */
    public @Nullable Object evaluateIsolated(String script, @Nullable Object... arguments) {
        return execute(new Evaluate(
                        id(), Query.PAGE, script, Locator.arguments(arguments).with(Evaluate.ISOLATED, true)))
                .value();
    }

    /**
     * Presses a key or combination, such as {@code Enter} or {@code Control+A}, wherever the focus is. Fails with
     * {@code INVALID_ARGUMENT} for an unknown key.
     */
    public void press(String keys) {
        whole().press(keys);
    }

    /** Types key by key, wherever the focus is. It verifies only that the keys arrived. */
    public void type(String text) {
        whole().type(text);
    }

    /** Scrolls the page by this many pixels, and returns the position where it stopped. */
    public Point scrollBy(double right, double down) {
        return whole().scrollBy(right, down);
    }

    /**
     * Uses the mouse at a point of the viewport, on whatever is there. Unlike {@link Locator#click()}, it verifies
     * nothing. Fails with {@code INVALID_ARGUMENT} outside the viewport.
     */
    public void mouse(MouseAction action, double x, double y) {
        mouse(action, x, y, Options.none());
    }

    /** Like {@link #mouse(MouseAction, double, double)}, with a button, click count, held keys or wheel distance. */
    public void mouse(MouseAction action, double x, double y, Options<Mouse> options) {
        execute(new Mouse(id(), action, new Point(x, y), options));
    }

    /**
     * Drops a file at a point of the viewport, as if from the desktop. Fails with {@code UPLOAD_REJECTED} if nothing
     * there takes a drop. For a file input, use {@link Locator#upload}.
     */
    public void drop(Path file, double x, double y) {
        execute(new DropFile(id(), new Point(x, y), file));
    }

    /** Waits for an alert, confirm, prompt or leave-page dialog, and leaves it open. Fails with {@code NO_DIALOG}. */
    public Dialog awaitDialog() {
        return execute(new ReadDialog(id()));
    }

    /**
     * Waits for a JavaScript dialog, presses OK, and returns what the dialog said. Fails with {@code NO_DIALOG}.
     *
     * <pre>{@code
     * page.button("Delete").click(); // returns when the dialog opens
     * page.acceptDialog();
     * }</pre>
     */
    public Dialog acceptDialog() {
        return execute(new AnswerDialog(id(), true));
    }

    /** Like {@link #acceptDialog}, but presses Cancel. */
    public Dialog dismissDialog() {
        return execute(new AnswerDialog(id(), false));
    }

    /**
     * Waits for a prompt, enters the text, and presses OK. Any other dialog stays open, and the call fails with
     * {@code INVALID_ARGUMENT}.
     */
    public Dialog answerDialog(String text) {
        return execute(new AnswerDialog(id(), true, AnswerDialog.TEXT.is(Text.of(text))));
    }

    /** Returns a PNG of the viewport. */
    public Bytes screenshot() {
        return whole().screenshot();
    }

    /**
     * Like {@link #screenshot()}, but it can cover the full page or a region, or be a JPEG.
     *
     * <pre>{@code
     * page.screenshot(Screenshot.FULL_PAGE.is(true)).saveTo(Path.of("cart.png"));
     * }</pre>
     */
    public Bytes screenshot(Options<Screenshot> options) {
        return whole().screenshot(options);
    }

    /** Prints the page, with its backgrounds, as a PDF on A4 paper. */
    public Bytes pdf() {
        return pdf(Options.none());
    }

    /** Like {@link #pdf()}, with another paper size or orientation. */
    public Bytes pdf(Options<PrintPdf> options) {
        return execute(new PrintPdf(id(), options));
    }

    /**
     * Starts recording the tab, across navigations. Fails with {@code INVALID_ARGUMENT} if it is already being
     * recorded.
     */
    public void startVideo() {
        execute(new StartVideo(id()));
    }

    /** Stops recording, and returns the video as WebM. Fails with {@code INVALID_ARGUMENT} if none was started. */
    public Bytes stopVideo() {
        return execute(new StopVideo(id()));
    }

    /** Returns the local storage of the page's origin. */
    public WebStorage localStorage() {
        return storage(StorageArea.LOCAL);
    }

    /** Returns this tab's session storage for the page's origin. */
    public WebStorage sessionStorage() {
        return storage(StorageArea.SESSION);
    }

    /** Returns {@link #localStorage} or {@link #sessionStorage}, as the area says. */
    public WebStorage storage(StorageArea area) {
        return new WebStorage(this, area);
    }

    /**
     * Waits until the requests and rendering that the last action began have finished. Fails with {@code STILL_BUSY},
     * and names what is pending. Streams and the requests in {@code ignore-requests} do not count.
     */
    public void settle() {
        execute(new Settle(id()));
    }

    /** Resizes this tab's window so that the viewport has this size. Tabs opened later are not affected. */
    public void resize(int width, int height) {
        execute(new ResizeWindow(id(), new Size(width, height)));
    }

    /** Brings the tab to the front, makes it the session's current one, and returns it. */
    public Page activate() {
        browser().tabs.activate(id());
        return this;
    }

    /** Closes the tab, even if its page would ask first. If it was current, the newest other tab becomes current. */
    public void close() {
        browser().tabs.close(id());
    }

    <R> R execute(Command<R> command) {
        return givesWay && command instanceof TabCommand<R> forTab
                ? browser().tabs.executeOrGiveWay(forTab, timeout)
                : browser().session.execute(command, timeout);
    }

    Locator whole() {
        return find(Query.PAGE);
    }
}
