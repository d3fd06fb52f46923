// A program for the mms protocol that behaves, or misbehaves, as its first argument says.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

std::string ask(const std::string& command) {
    std::cout << command << std::endl;
    std::string reply;
    if (!std::getline(std::cin, reply)) std::_Exit(0);
    return reply;
}

void follow_left_wall(int steps) {
    for (; steps > 0; --steps) {
        if (ask("wallLeft") == "false") ask("turnLeft");
        while (ask("wallFront") == "true") ask("turnRight");
        ask("moveForward");
    }
}

/// For as long as it lives, up to a minute, the file grows.
void keep_writing_to(const std::string& path) {
    for (int i = 0; i < 6000; ++i) {
        std::ofstream{path, std::ios::app} << '.';
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words{argv, argv + argc};
    const std::string& mode = words.at(1);
    if (mode == "follow") {
        for (std::size_t i = 3; i < words.size(); ++i) std::cerr << '[' << words[i] << ']';
        std::cout << "setColor 0 0 R\nsetText 0 0 home\n";
        follow_left_wall(std::stoi(words.at(2)));
    }
    if (mode == "hang") std::this_thread::sleep_for(std::chrono::minutes{1});
    if (mode == "child") keep_writing_to(words.at(2));
    if (mode == "parent") return std::system(words.at(2).c_str());
    for (int i = 0; i < 50'000'000 && std::cout; ++i) {
        if (mode == "flood") std::cout << "xxxxxxxx";
        if (mode == "nonsense") std::cout << "hello\n";
        if (mode == "chinese") std::cout << "ab: 迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫迷宫\n";
        if (mode == "crash") ask("moveForward");
        if (mode == "deaf") std::cout << "wallFront\n";
        if (mode == "follow" || mode == "die") break;
    }
    return mode == "die" ? 3 : 0;
}
