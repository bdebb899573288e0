package io.pdstore.codec.kernel;

/**
 * Decides which kernels run. Until the JIT has compiled it, Vector API code is far slower than scalar code, so a
 * process starts on the scalar twins; if it lives long enough, a background thread warms the SIMD kernels and then
 * switches over. The system property {@code pdstore.simd}, {@code on} or {@code off}, settles it from the start.
 */
public final class KernelChoice {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";
    private static final String MODULE_LOADING = "jdk.internal.module";
    private static final Kernels SCALAR = new ScalarKernels();

    private static volatile boolean isWarming;
    private static volatile Kernels current = initial();

    private KernelChoice() {}

    /** Whether {@link Kernels#get} has come to what it will give from now on. */
    public static boolean isSettled() {
        return !isWarming;
    }

    static Kernels current() {
        return current;
    }

    public static Kernels scalar() {
        return SCALAR;
    }

    public static boolean hasSimd() {
        return ModuleLayer.boot().findModule(VECTOR_MODULE).isPresent() || mayLoadModules();
    }

    /** Only where {@link #hasSimd}. */
    public static Kernels simd() {
        if (mayLoadModules()) loadVectorModule();
        return SimdKernels.create();
    }

    /**
     * An incubator module named at start-up costs a warning and much of the ahead-of-time cache, so the command's jar
     * opens the JDK's module loader to us instead.
     */
    private static boolean mayLoadModules() {
        return Object.class.getModule().isExported(MODULE_LOADING, KernelChoice.class.getModule());
    }

    private static void loadVectorModule() {
        try {
            Class.forName(MODULE_LOADING + ".Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, VECTOR_MODULE);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("The Vector API cannot be loaded; pass -Dpdstore.simd=off", failure);
        }
    }

    private static Kernels initial() {
        String wish = System.getProperty("pdstore.simd", "");
        if (wish.equals("off") || !hasSimd()) return SCALAR;
        if (wish.equals("on")) return simd();
        isWarming = true;
        Thread warmer = new Thread(KernelChoice::switchWhenWarm, "pdstore-simd-warm-up");
        warmer.setDaemon(true);
        warmer.start();
        return SCALAR;
    }

    private static void switchWhenWarm() {
        // Whoever named the module at start-up has not come for a single query.
        if (mayLoadModules()) KernelWarmUp.awaitLongLife();
        Kernels simd = simd();
        if (new KernelWarmUp().warm(simd)) current = simd;
        isWarming = false;
    }
}
