package dev.porthole.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.app.internal.JsonDifference;
import dev.porthole.app.internal.JsonText;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonDifferenceTest {
    private static Object json(String text) {
        return JsonText.read(text.replace('\'', '"'), "The text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a': 1}              | {'b': 2, 'a': 1.0}             |
            {'a': null}           | {'a': null}                    |
            [{'a': 1}, {'a': 1, 'b': 2}] | [{'a': 1, 'b': 2}, {'a': 1}] |
            {'a': null}           | {}                             | a is missing
            {'a': {'b': 1}}       | {'a': {'b': '1'}}              | a.b is "1", not 1
            {'a': []}             | {'a': [1]}                     | a is a list of 1, not []
            [1, 1]                | [1, 2]                         | the response has no further item like 1; [1] is 2, not 1
            {'a': [{'n': 'Cup'}]} | {'a': [{'n': 'Pot'}]}          | a has no item like {"n":"Cup"}; a[0].n is "Pot", not "Cup"
            {'a': 9007199254740993} | {'a': 9007199254740992}      | a is 9007199254740992, not 9007199254740993
            """)
    void theFirstDifferenceIsNamed(String expected, String actual, String difference) {
        assertThat(JsonDifference.first(json(expected), json(actual))).isEqualTo(Optional.ofNullable(difference));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            items[0].name                 | ["Pot"]
            $.items[-1].name              | ["Cup"]
            items[?(@.name == 'Cup')].id  | [2]
            items[*].id                   | [1,2]
            items.length()                | [2]
            ['first name']                | [null]
            items[2].name                 | []
            items[2]                      | []
            nothing.here                  | []
            """)
    void aPathGivesAllThatItMatches(String path, String found) {
        Object order = json("{'first name': null, 'items': [{'id': 1, 'name': 'Pot'}, {'id': 2, 'name': 'Cup'}]}");
        assertThat(JsonText.write(JsonText.find(order, path))).isEqualTo(found);
    }

    @Test
    void whatIsNoPathOrNoJsonIsRefused() {
        assertThatThrownBy(() -> JsonText.find(json("{}"), "first name")).hasMessageContaining("['first name']");
        assertThatThrownBy(() -> json("{'a': 1,\n}")).hasMessageContaining("not JSON at line 2");
        assertThatThrownBy(() -> json("{“a”: 1}")).hasMessageContaining("straight quotes");
        assertThatThrownBy(() -> json("{} {}")).hasMessageContaining("not JSON");
    }
}
