void main() {
    surfaceColor();
}
