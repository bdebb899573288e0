package io.pdstore.cli.text;

import java.util.HexFormat;

/** Replaces the characters that would steer a terminal with escapes, written as JSON writes them. */
public final class Printable {
    private Printable() {}

    /** Keeps line feeds and tabs. */
    public static String text(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '\n' || character == '\t' || !steers(character)) safe.append(character);
            else safe.append("\\u").append(HexFormat.of().toHexDigits(character));
        }
        return safe.toString();
    }

    public static String line(String text) {
        return text(text).replace("\n", "\\n").replace("\t", "\\t");
    }

    /** Control characters, and the marks that override the direction of writing for the rest of the line. */
    private static boolean steers(char character) {
        return Character.isISOControl(character)
                || (character >= 0x202A && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
