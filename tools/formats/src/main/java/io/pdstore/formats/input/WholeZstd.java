package io.pdstore.formats.input;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The library's own stream ends quietly in a frame that is cut off soon after the one before it. */
final class WholeZstd extends BufferedSource {
    private static final int BUFFER_BYTES = 1 << 17;

    private final StoredBytes stored;
    private final ZstdDecompressCtx context = new ZstdDecompressCtx();
    private final Arena arena = Arena.ofShared();
    private final byte[] transfer = new byte[BUFFER_BYTES];
    private final ByteBuffer compressed =
            arena.allocate(BUFFER_BYTES).asByteBuffer().flip();
    private final ByteBuffer plain = arena.allocate(BUFFER_BYTES).asByteBuffer();
    private boolean betweenFrames = true;

    WholeZstd(StoredBytes stored) {
        this.stored = stored;
    }

    @Override
    @Nullable
    ByteBuffer nextBuffer() throws IOException {
        if (!compressed.hasRemaining())
            compressed
                    .clear()
                    .put(transfer, 0, stored.readNBytes(transfer, 0, BUFFER_BYTES))
                    .flip();
        boolean atEnd = !compressed.hasRemaining();
        if (atEnd && betweenFrames) return null;
        try {
            betweenFrames = context.decompressDirectByteBufferStream(plain.clear(), compressed);
        } catch (ZstdException e) {
            throw new IOException("its zstd data cannot be read: " + e.getMessage(), e);
        }
        if (atEnd && !betweenFrames && plain.position() == 0) throw new EOFException();
        return plain.flip();
    }

    @Override
    public void close() throws IOException {
        context.close();
        arena.close();
        stored.close();
    }
}
