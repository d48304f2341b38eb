#include "app/cli/commands.h"

int main(int argc, char** argv) {
    return raceway::cli::run(argc, argv);
}
