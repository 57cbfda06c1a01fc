public class Maze {
    // Down, right, up, left.
    static final int[][] WAYS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static int[][] map = {
        {1, 1, 1, 1, 1, 1, 1, 1, 1}, // row 0
        {1, 0, 0, 0, 1, 0, 0, 0, 1}, // row 1
        {1, 0, 1, 1, 1, 0, 1, 0, 1}, // row 2
        {1, 0, 0, 0, 0, 0, 1, 0, 1}, // row 3
        {1, 1, 1, 0, 1, 1, 1, 0, 1}, // row 4
        {1, 0, 0, 0, 1, 0, 0, 0, 1}, // row 5
        {1, 1, 1, 1, 1, 1, 1, 1, 1}, // row 6
    };

    static boolean isOpen(int row, int col) {
        return (map[row][col] == 0);
    }
}
