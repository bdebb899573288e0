package io.pdstore.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives all tests one browser, as it is slow to start, and fails a test after which the page has complained. */
final class InBrowser implements ExecutionCondition, ParameterResolver, AfterEachCallback {
    private static final String MISSING =
            "The browser tests need chromium and chromedriver on PATH (Debian: apt install chromium chromium-driver)";

    /** Without Chromium the tests are skipped, unless the property {@code pdstore.browser.required} is set. */
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (Browser.isInstalled()) return ConditionEvaluationResult.enabled("Chromium is installed");
        assertThat(Boolean.getBoolean("pdstore.browser.required")).as(MISSING).isFalse();
        System.err.println(MISSING + ", and are skipped");
        return ConditionEvaluationResult.disabled(MISSING);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Browser.class;
    }

    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return store(context).getOrComputeIfAbsent(Browser.class, _ -> new Browser(), Browser.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        assertThat(store(context).get(Browser.class, Browser.class).complaints())
                .isEmpty();
    }

    private static ExtensionContext.Store store(ExtensionContext context) {
        return context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    }
}
