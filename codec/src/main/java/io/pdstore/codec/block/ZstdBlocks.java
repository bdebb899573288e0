package io.pdstore.codec.block;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import java.util.Arrays;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Zstd on whole blocks. Setting a context up costs as much as a small block, so they are pooled. Thread-safe. */
public final class ZstdBlocks {
    private static final int LEVEL = 1;
    private static final ConcurrentLinkedQueue<ZstdCompressCtx> COMPRESSORS = new ConcurrentLinkedQueue<>();
    private static final ConcurrentLinkedQueue<ZstdDecompressCtx> DECOMPRESSORS = new ConcurrentLinkedQueue<>();

    private ZstdBlocks() {}

    public static byte[] compress(byte[] plain, int length) {
        ZstdCompressCtx context = COMPRESSORS.poll();
        if (context == null) context = new ZstdCompressCtx().setLevel(LEVEL);
        byte[] out = new byte[(int) Zstd.compressBound(length)];
        int size = context.compressByteArray(out, 0, out.length, plain, 0, length);
        COMPRESSORS.add(context);
        return Arrays.copyOf(out, size);
    }

    public static void decompress(byte[] compressed, int length, byte[] out, int plainLength) {
        ZstdDecompressCtx context = DECOMPRESSORS.poll();
        if (context == null) context = new ZstdDecompressCtx();
        context.decompressByteArray(out, 0, plainLength, compressed, 0, length);
        DECOMPRESSORS.add(context);
    }
}
