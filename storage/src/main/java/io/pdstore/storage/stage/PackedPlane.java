package io.pdstore.storage.stage;

import io.pdstore.codec.block.IntBlock;
import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Selection;
import io.pdstore.storage.work.Memory;
import io.pdstore.storage.work.Pages;
import io.pdstore.storage.work.WorkMemory;
import java.util.Arrays;

/** A plane that is kept bit-packed off heap. Blocks may be put in any order and by any thread, but not during reads. */
public final class PackedPlane implements Plane {
    private final Pages pages;
    private long[] addresses = new long[1];

    public PackedPlane(WorkMemory memory) {
        this.pages = new Pages(memory);
    }

    public void put(int block, int[] values, int count) {
        byte[] packed = IntBlock.encodePacked(values, count);
        Memory.putBytes(place(block, packed.length), packed);
    }

    private synchronized long place(int block, int bytes) {
        if (block >= addresses.length) addresses = Arrays.copyOf(addresses, 2 * block);
        addresses[block] = pages.address(pages.allocate(bytes));
        return addresses[block];
    }

    @Override
    public int[] read(int block, Scratch scratch) {
        IntBlock packed = IntBlock.open(Memory.ALL, addresses[block]);
        return packed.read(Selection.all(packed.count()), 0, scratch);
    }

    int count(int block) {
        return IntBlock.open(Memory.ALL, addresses[block]).count();
    }

    public void free() {
        pages.free();
    }
}
