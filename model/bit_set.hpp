#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "model/progress.hpp"

namespace smartmaze {

/// A set of cells or edges at one bit each. It takes no memory until something is put in it.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(std::size_t capacity) : words_((capacity + 63) / 64) {}
    BitSet(std::size_t capacity, const Progress& progress)
        : words_{filled((capacity + 63) / 64, std::uint64_t{0}, progress)} {}

    bool contains(std::size_t index) const {
        return index / 64 < words_.size() && (words_[index / 64] & bit(index)) != 0;
    }

    void insert(std::size_t index) {
        if (index / 64 >= words_.size()) words_.resize(index / 64 + 1);
        words_[index / 64] |= bit(index);
    }

    /// Makes room for every index under the capacity.
    void reserve(std::size_t capacity) {
        words_.resize(std::max(words_.size(), (capacity + 63) / 64));
    }

    // These two skip the bounds check, for the hottest loops. The index must be within the
    // capacity.

    bool holds(std::size_t index) const { return (words_[index / 64] >> (index % 64) & 1) != 0; }

    void insert_if(bool wanted, std::size_t index) {
        words_[index / 64] |= std::uint64_t{wanted} << (index % 64);
    }

    void erase(std::size_t index) {
        if (index / 64 < words_.size()) words_[index / 64] &= ~bit(index);
    }

    void set(std::size_t index, bool member) { member ? insert(index) : erase(index); }

    /// Whether each of the 64 from `first` on is a member, with the first as the lowest bit.
    std::uint64_t bits_from(std::size_t first) const {
        const std::size_t shift = first % 64;
        return word(first / 64) >> shift | word(first / 64 + 1) << 1 << (63 - shift);
    }

    /// Inserts the members that bits_from() would give as these bits.
    void insert_bits(std::size_t first, std::uint64_t bits) {
        const std::size_t shift = first % 64;
        if (first / 64 + 1 >= words_.size()) words_.resize(first / 64 + 2);
        words_[first / 64] |= bits << shift;
        words_[first / 64 + 1] |= bits >> 1 >> (63 - shift);
    }

    /// Keeps only what is in the other set too.
    void intersect(const BitSet& other) {
        words_.resize(std::min(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    }

    /// Adds what is in the other set.
    void unite(const BitSet& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
    }

    /// Becomes its complement among the indexes under the capacity.
    void invert(std::size_t capacity) {
        words_.resize(capacity / 64 + 1);
        for (auto& word : words_) word = ~word;
        words_.back() &= bit(capacity) - 1;
    }

    /// Calls visit(index) for each member, in order.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1)
                visit(i * 64 + static_cast<std::size_t>(std::countr_zero(rest)));
        }
    }

    /// Replaces the bits of each group of 64 indexes, in order, with change(group, bits).
    template <class Change>
    void transform_words(Change change) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] = change(i, words_[i]);
    }

    std::size_t size() const {
        std::size_t count = 0;
        for (const auto word : words_) count += static_cast<std::size_t>(std::popcount(word));
        return count;
    }

    std::size_t bytes() const { return words_.capacity() * sizeof(std::uint64_t); }

    bool empty() const {
        return std::ranges::all_of(words_, [](auto word) { return word == 0; });
    }

    friend bool operator==(const BitSet& a, const BitSet& b) {
        for (std::size_t i = 0; i < std::max(a.words_.size(), b.words_.size()); ++i) {
            if (a.word(i) != b.word(i)) return false;
        }
        return true;
    }

private:
    static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % 64); }
    std::uint64_t word(std::size_t i) const { return i < words_.size() ? words_[i] : 0; }

    std::vector<std::uint64_t> words_;
};

}  // namespace smartmaze
