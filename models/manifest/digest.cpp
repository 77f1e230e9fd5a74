#include "models/manifest/digest.h"

#include <algorithm>
#include <memory>
#include <openssl/evp.h>
#include <stdexcept>

namespace ks {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";

char hexDigitAt(const Digest &digest, std::size_t index)
{
    const unsigned byte = digest.bytes[index / 2];
    return hexDigits[index % 2 == 0 ? byte / 16 : byte % 16];
}

} // namespace

Digest Digest::of(std::initializer_list<std::string_view> parts)
{
    // Looking the algorithm up takes a lock and longer than hashing a manifest, so it is done once.
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    thread_local const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(
        EVP_MD_CTX_new(), EVP_MD_CTX_free);
    Digest digest;
    bool ok = context && EVP_DigestInit_ex2(context.get(), algorithm, nullptr) == 1;
    for (const std::string_view part : parts)
        ok = ok && EVP_DigestUpdate(context.get(), part.data(), part.size()) == 1;
    if (!ok || EVP_DigestFinal_ex(context.get(), digest.bytes.data(), nullptr) != 1)
        throw std::runtime_error("OpenSSL cannot compute SHA-256");
    return digest;
}

std::optional<Digest> Digest::parse(std::string_view text)
{
    Digest digest;
    if (!text.starts_with(digestPrefix) ||
        text.size() != digestPrefix.size() + 2 * digest.bytes.size()) {
        return std::nullopt;
    }
    text.remove_prefix(digestPrefix.size());
    // Without a table or a branch, so that the compiler uses vector instructions.
    std::array<std::uint8_t, 64> digits{};
    std::memcpy(digits.data(), text.data(), digits.size());
    std::uint8_t wrong = 0;
    for (std::uint8_t &digit : digits) {
        const auto decimal = static_cast<std::uint8_t>(digit - '0');
        const auto letter = static_cast<std::uint8_t>(digit - 'a');
        const auto beyond = [](std::uint8_t value, std::uint8_t most) {
            return static_cast<std::uint8_t>(std::max(value, most) - most);
        };
        wrong |= std::min(beyond(decimal, 9), beyond(letter, 5));
        digit = std::min<std::uint8_t>(decimal, letter + 10);
    }
    for (std::size_t i = 0; i < digest.bytes.size(); ++i)
        digest.bytes[i] = static_cast<std::uint8_t>(digits[2 * i] * 16 + digits[2 * i + 1]);
    return wrong == 0 ? std::optional(digest) : std::nullopt;
}

std::string Digest::toString() const
{
    std::string text(digestPrefix);
    text.resize(digestPrefix.size() + 2 * bytes.size());
    for (std::size_t i = 0; i < 2 * bytes.size(); ++i)
        text[digestPrefix.size() + i] = hexDigitAt(*this, i);
    return text;
}

bool Digest::startsWith(std::string_view hex) const
{
    for (std::size_t i = 0; i < hex.size(); ++i) {
        if (i >= 2 * bytes.size() || hex[i] != hexDigitAt(*this, i))
            return false;
    }
    return true;
}

} // namespace ks
