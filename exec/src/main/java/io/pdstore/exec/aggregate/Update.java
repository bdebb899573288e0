package io.pdstore.exec.aggregate;

import io.pdstore.codec.vector.Scratch;
import io.pdstore.codec.vector.Vector;
import java.util.Arrays;

/** What a batch of rows does to the lanes of their groups. */
interface Update {
    /** Counts the rows in the first lane. */
    Update COUNT = (lanes, groups, scratch) -> lanes[0].add(groups, new Vector[0], scratch);

    void apply(Lane[] lanes, Groups groups, Scratch scratch);

    /** The rows are groups of another table, and these are the states of its lanes. */
    record Merge(Vector[] states) implements Update {
        @Override
        public void apply(Lane[] lanes, Groups groups, Scratch scratch) {
            int column = 0;
            for (Lane lane : lanes) {
                lane.add(groups, Arrays.copyOfRange(states, column, column + lane.width()), scratch);
                column += lane.width();
            }
        }
    }
}
