package dev.detent.insight.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class ReportPageIT {
    private static final String AWKWARD = "</script><!-- \"'&amp; ${data} <img src=x onerror=alert(1)> 🎲";
    private static final byte[] ONE_PIXEL = Base64.getDecoder()
            .decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==");

    private static Chromium browser;

    @BeforeAll
    static void start(@TempDir Path folder) {
        browser = new Chromium(folder);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingWentWrongInThePage() {
        assertThat(browser.console()).isEmpty();
    }

    @Test
    void aReaderGoesFromTheFindingToTheSpanAndThroughTheTables() throws IOException {
        browser.show(SampleReports.page(
                "arena", SampleReports.withHitch("Think"), SampleReports.plan(15, i -> "unit" + i), ONE_PIXEL));
        assertThat(browser.find(".finding h3").getText()).startsWith("Frame 30 was the slowest");
        assertThat(browser.texts(".stats dd")).contains("23 ms", "1 of 40");
        assertThat(browser.find("#picture img").getDomProperty("naturalWidth")).isEqualTo("1");
        assertThat(browser.texts(".span.off-path")).containsExactly("Bystander");
        assertThat(browser.texts("#dropped td")).containsExactly("physics steps", "5 ms", "1", "30");

        browser.find(".finding button").click();
        press(Keys.ARROW_RIGHT);
        assertThat(browser.find("[aria-selected=true]").getText()).startsWith("Median");
        press(Keys.ARROW_LEFT, Keys.TAB, Keys.ARROW_DOWN, Keys.ARROW_DOWN);
        assertThat(browser.find("#tooltip").getText()).contains("Think", "21 ms", "400 calls", "On the critical path");
        int width = browser.find(".track").getSize().getWidth();
        press("+", Keys.ESCAPE);
        assertThat(browser.find(".track").getSize().getWidth()).isCloseTo(2 * width, within(2));
        assertThat(browser.find("#tooltip").isDisplayed()).isFalse();

        browser.find(".chart").sendKeys(Keys.HOME, Keys.ENTER);
        assertThat(browser.find("[aria-selected=true]").getText()).contains("frame 1\n");

        new Actions(browser.driver).moveToElement(browser.find(".node")).perform();
        assertThat(browser.texts(".node.near :first-child")).containsExactlyInAnyOrder("unit0", "unit1", "unit2");

        browser.find("#functions th:nth-child(2) button").sendKeys(Keys.ENTER, Keys.ENTER);
        assertThat(browser.texts("#functions td:nth-child(2)")).hasSize(10).startsWith("unit14", "unit13");
        browser.find("#functions .table-foot button").click();
        assertThat(browser.texts("#functions tbody tr")).hasSize(15);
        browser.find("#functions input").sendKeys("UNIT14");
        assertThat(browser.texts("#functions td:nth-child(2)")).containsExactly("unit14");

        String background = browser.find("body").getCssValue("background-color");
        browser.find("#theme").click();
        assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(background);
    }

    @Test
    void awkwardNamesStayTextAndFitANarrowWindow() throws IOException {
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 380, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        try {
            browser.show(SampleReports.page(
                    AWKWARD, SampleReports.withHitch(AWKWARD), SampleReports.plan(3, i -> AWKWARD + i), null));

            assertThat(browser.driver.getTitle()).startsWith(AWKWARD);
            for (String place : List.of(
                    "h1",
                    ".facts",
                    ".finding h3",
                    ".span",
                    ".steps",
                    "#cost",
                    ".node",
                    "#demotions li",
                    "#ambiguities td",
                    "#functions td")) {
                assertThat(browser.texts(place)).as(place).anyMatch(text -> text.contains(AWKWARD));
            }
            assertThat(browser.texts("img")).isEmpty();
            assertThat(browser.texts("script")).hasSize(2);
            assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo(true);
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void aRunOfNothingSaysSoUnderAPolicyThatAllowsNothingElse() throws IOException {
        browser.show(
                SampleReports.page("empty", SampleReports.profile(List.of()), SampleReports.plan(0, i -> ""), null));

        assertThat(browser.texts("section .note"))
                .contains("No frame ran.", "No function is registered.", "No time was dropped.", "No renderer ran.");
        assertThat(browser.console()).isEmpty();

        browser.script("document.head.appendChild(document.createElement('style')).append('h1 {display: none}')");
        assertThat(browser.find("h1").isDisplayed()).isTrue();
        assertThat(browser.console()).isNotEmpty().allMatch(line -> line.contains("Content Security Policy"));
    }

    private static void press(CharSequence... keys) {
        new Actions(browser.driver).sendKeys(keys).perform();
    }
}
