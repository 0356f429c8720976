package dev.porthole.engine.internal.script;

import dev.porthole.engine.internal.script.PageApi.Guard;
import dev.porthole.engine.internal.script.PageApi.Tagged;
import dev.porthole.port.Box;
import dev.porthole.port.Element;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.Table;
import dev.porthole.port.extraction.TextMatch;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The page script's functions of an element. A method only describes its call. That is sent along with a query or a
 * handle, so finding an element and using it take one round trip.
 */
public interface ElementApi {
    ElementApi ELEMENT = Call.proxy(ElementApi.class, call -> call);

    /** The functions of all the elements that a query matches in one document. */
    interface ListApi {
        ListApi ELEMENTS = Call.proxy(ListApi.class, call -> call);

        Call<List<Found>> found(boolean refs);

        Call<Shown> shown();

        Call<List<Alert>> raisedAlerts(@Nullable TextMatch match);
    }

    record Alert(String handle, String text) {}

    record Shown(int count, @Nullable Element element) {}

    Call<Void> none();

    // Reading.

    Call<DrawnText> text();

    record DrawnText(String text, boolean frame) {}

    Call<String> html(boolean outer);

    Call<Optional<String>> attribute(String name);

    Call<String> value();

    Call<Table> table();

    Call<List<Query.Step>> query();

    Call<List<Query.Step>> lastingQuery(List<String> entered);

    Call<Sheet> snapshot(int depth, boolean refs);

    record Sheet(List<String> lines, List<FrameLine> frames) {}

    record FrameLine(int line, int level, String handle) {}

    Call<Checked> verdict(String type, Object condition, boolean explain);

    record Checked(
            boolean holds,
            @Nullable Element element,
            @Nullable String expected,
            @Nullable String actual,
            @Nullable String reason,
            List<String> choices,
            List<String> frames) {}

    Call<Sighted> sighted(long since, @Nullable TextMatch match, List<Query.Step> steps, List<String> departed);

    /** The text of what was seen, or else null and the frames in which to look next. */
    record Sighted(@Nullable String text, List<String> frames) {}

    Call<Outcome<Box>> frameForPicture();

    Call<List<Point>> projectPoints(List<Point> points);

    // Pointing.

    /** The element that an action is done to. */
    record Subject(Element element, boolean secret) {}

    record Aiming(long token, long lifetime, @Nullable Integer alignment, boolean tryBlur) {}

    Call<Outcome<Aim>> aimClick(Aiming order, boolean plain, boolean resume, @Nullable Point offset);

    Call<Outcome<Aim>> aimHover(Aiming order);

    Call<Outcome<Aim>> aimToggle(Aiming order, boolean checked);

    Call<Outcome<Aim>> aimDrag(Aiming order);

    Call<Outcome<Aim>> aimDragBy(Aiming order);

    sealed interface Aim extends Tagged {}

    record Points(List<Point> points, Subject acted, boolean mixed) implements Aim {}

    record AlreadySet(Subject acted) implements Aim {}

    record ClosedOption(String dropdown, String choice) implements Aim {}

    Call<Outcome<List<Point>>> aimThrough(Guard order, List<Point> points);

    Call<Outcome<Void>> inspect();

    Call<Outcome<Void>> inertness();

    Call<Outcome<Void>> inspectDestination();

    Call<Outcome<DropPoint>> dropPoint();

    record DropPoint(Point point, boolean scrolled) {}

    // Entering.

    /** The element is an iframe, so the action goes on inside it. */
    record InFrame(String frame) implements KeyPlan, FillPlan, ScrollPlan {}

    Call<Outcome<KeyPlan>> aimKeys(Guard order, boolean typing, boolean submits, boolean single);

    sealed interface KeyPlan extends Tagged {}

    record Focused(Subject acted, boolean anywhere, boolean pressEnd, boolean codeBox) implements KeyPlan {}

    Call<Outcome<FillPlan>> prepareFill(
            Guard order, String text, boolean secret, boolean anyControl, boolean unverified, int tries, boolean again);

    sealed interface FillPlan extends Tagged {}

    record AwaitTimers(int within, boolean frames) implements FillPlan {}

    /** A toggle or a choice has no {@code acted}, because another action takes it over. */
    record Control(How how, @Nullable Subject acted, boolean rich, boolean empty, boolean multiline, boolean hearsKeys)
            implements FillPlan {}

    enum How {
        FIELD,
        EDITOR,
        SCRIPT,
        WIDGET,
        TOGGLE,
        CHOICE
    }

    Call<Void> guardAgainstText(Guard order);

    Call<Outcome<SelectPlan>> prepareSelect(Guard order, List<String> choices, boolean add, boolean orText);

    sealed interface SelectPlan extends Tagged {}

    record Dropdown(Subject acted, boolean widget) implements SelectPlan {}

    record Suggestion(String text) implements SelectPlan {}

    /** Gives no input if the element must be clicked to open a file chooser. */
    Call<Outcome<Optional<FileInput>>> prepareUpload(Guard order, List<String> names, boolean chooser);

    record FileInput(String input, @Nullable String trial, Subject acted, boolean unwatched) {}

    Call<Void> requireAccepted();

    Call<Void> clearFiles();

    // Scrolling.

    Call<Outcome<Subject>> scrollIntoView();

    Call<Outcome<ScrollPlan>> scrollBy(double right, double down);

    sealed interface ScrollPlan extends Tagged {}

    record Scrolled(String scroller) implements ScrollPlan {}

    Call<Point> scrollPosition();

    Call<PageApi.UndrawnRows> undrawnRowsIn();
}
