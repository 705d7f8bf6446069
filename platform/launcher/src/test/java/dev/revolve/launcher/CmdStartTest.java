package dev.revolve.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CmdStartTest {
    @Test
    void wordsAreSplitAsCmdQuotesThem() {
        assertThat(CmdStart.split(
                        " --home \"C:\\My Games\\ёж\\\"  *.jar\t\"\" --config=c=\"say \"\"a & b\"\"\" \"open end"))
                .containsExactly("--home", "C:\\My Games\\ёж\\", "*.jar", "", "--config=c=say \"a & b\"", "open end");
        assertThat(CmdStart.split(" ")).isEmpty();
    }
}
