#include "app/programs/program_runner.hpp"

#include <wx/cmdline.h>
#include <future>
#include "app/storage/files.hpp"
#include "model/lab/mouse/mms_protocol.hpp"
#include "model/text_utils.hpp"
#include "view/wx_string.hpp"

namespace smartmaze {

namespace {

constexpr std::size_t longest_line = 1 << 16;
constexpr std::size_t most_unknown_lines_in_a_row = 1000;
constexpr std::size_t most_commands_without_a_step = 500'000;
constexpr std::size_t kept_error_bytes = 1 << 16;

/// Whatever bytes a program wrote, as text that cannot act on a terminal.
std::string printable(std::string_view bytes) {
    std::string text;
    for (const std::string_view line : split(bytes, "\r\n"))
        text += without_controls(decode_text(line)) + '\n';
    std::ranges::replace_if(
        text, [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 0x7F; },
        '?');
    return text;
}

std::string beginning_of(std::string_view line) {
    const std::string text{trimmed(printable(line))};
    std::size_t end = std::min<std::size_t>(text.size(), 60);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;  // The rest of a character.
    return text.substr(0, end);
}

std::string end_of_error_output(ChildProcess& child) {
    std::string bytes;
    std::array<char, 4096> buffer{};
    for (std::string_view more;
         !(more = child.read(ChildProcess::Stream::errors, buffer)).empty();) {
        bytes += more;
        if (bytes.size() > kept_error_bytes * 2) bytes.erase(0, bytes.size() - kept_error_bytes);
    }
    return printable(bytes);
}

/// Reads a program's lines and answers them.
class MmsSession {
public:
    MmsSession(ChildProcess& child, const Maze& maze, std::size_t most_steps, TraceWriter* writer)
        : child_{child}, protocol_{maze, writer}, most_steps_{most_steps}, writer_{writer} {}

    ProgramResult hold() {
        std::array<char, 4096> buffer{};
        std::string unread;
        for (std::string_view more;
             !(more = child_.read(ChildProcess::Stream::output, buffer)).empty();) {
            unread += more;
            std::size_t first = 0;
            for (std::size_t end = 0; (end = unread.find('\n', first)) != unread.npos;
                 first = end + 1) {
                if (const auto ending =
                        take(trimmed(std::string_view{unread}.substr(first, end - first))))
                    return ended(*ending);
            }
            unread.erase(0, first);
            if (unread.size() > longest_line) return ended(ProgramEnding::flood);
        }
        result_.exit_status = child_.exit_status();
        return ended(result_.exit_status == 0 ? ProgramEnding::exited : ProgramEnding::died);
    }

    const Mouse& mouse() const { return protocol_.mouse(); }

private:
    std::optional<ProgramEnding> take(std::string_view line) {
        const std::size_t steps_before = mouse().tally().steps;
        const auto reply = protocol_.answer(line);
        if (reply && !reply->empty()) child_.write(*reply + '\n');

        unknown_in_a_row_ = reply ? 0 : unknown_in_a_row_ + 1;
        if (!reply && !line.empty() && result_.unknown_lines++ == 0)
            result_.first_unknown_line = beginning_of(line);
        since_step_ = mouse().tally().steps > steps_before ? 0 : since_step_ + 1;

        if (unknown_in_a_row_ >= most_unknown_lines_in_a_row) return ProgramEnding::nonsense;
        if (since_step_ >= most_commands_without_a_step) return ProgramEnding::flood;
        if (mouse().tally().steps >= most_steps_ || (writer_ != nullptr && writer_->is_full()))
            return ProgramEnding::step_limit;
        return std::nullopt;
    }

    ProgramResult ended(ProgramEnding ending) {
        result_.ending = ending;
        result_.tally = mouse().tally();
        return result_;
    }

    ChildProcess& child_;
    MmsProtocol protocol_;
    std::size_t most_steps_;
    TraceWriter* writer_;
    ProgramResult result_;
    std::size_t unknown_in_a_row_ = 0;
    std::size_t since_step_ = 0;
};

}  // namespace

Result<ProgramRun> run_program(const ProgramCommand& command, const Maze& maze,
                               ProgramLimits limits, TraceWriter* writer, Progress& progress) {
    using namespace std::chrono_literals;
    if (auto error = check_mouse_fits(maze.grid)) return *error;
    const auto started = ChildProcess::start(command);
    if (!started) return started.error();

    ChildProcess& child = **started;
    MmsSession session{child, maze,
                       limits.steps.value_or(10'000 + std::size_t{4} * maze.grid.cell_count()),
                       writer};
    std::future<std::string> errors;
    std::future<ProgramResult> talk;
    bool is_late = false;
    {
        // However this ends, the program is stopped before its two threads are waited for.
        const std::unique_ptr<ChildProcess, void (*)(ChildProcess*)> stopper{
            &child, [](ChildProcess* self) { self->stop(); }};
        errors = std::async(std::launch::async, end_of_error_output, std::ref(child));
        talk = std::async(std::launch::async, &MmsSession::hold, &session);
        const auto began = std::chrono::steady_clock::now();
        while (!is_late && talk.wait_for(20ms) == std::future_status::timeout) {
            progress.check();
            // Its own children could keep its output open.
            if (child.has_exited()) child.stop();
            is_late = std::chrono::steady_clock::now() - began > limits.time;
        }
    }

    ProgramResult result = talk.get();
    if (is_late) result.ending = ProgramEnding::timeout;
    result.error_output = errors.get();
    if (writer != nullptr) writer->add_step(StepKind::done, session.mouse().cell());
    return ProgramRun{std::move(result), session.mouse().run()};
}

std::vector<std::string> split_command(const std::string& line) {
    std::vector<std::string> words;
    for (const wxString& word : wxCmdLineParser::ConvertStringToArgs(wx(line)))
        words.push_back(word.utf8_string());
    return words;
}

}  // namespace smartmaze
