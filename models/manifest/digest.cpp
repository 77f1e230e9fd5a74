#include "models/manifest/digest.h"

#include <memory>
#include <openssl/evp.h>
#include <stdexcept>

namespace ks {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdef";

constexpr std::array<std::int8_t, 256> hexValues = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < hexDigits.size(); ++i)
        values[static_cast<unsigned char>(hexDigits[i])] = static_cast<std::int8_t>(i);
    return values;
}();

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
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(),
                                                                          EVP_MD_CTX_free);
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
    for (std::size_t i = 0; i < digest.bytes.size(); ++i) {
        const std::int8_t high = hexValues[static_cast<unsigned char>(text[2 * i])];
        const std::int8_t low = hexValues[static_cast<unsigned char>(text[2 * i + 1])];
        if (high < 0 || low < 0)
            return std::nullopt;
        digest.bytes[i] = static_cast<std::uint8_t>(high * 16 + low);
    }
    return digest;
}

std::string Digest::toString() const
{
    std::string text(digestPrefix);
    for (std::size_t i = 0; i < 2 * bytes.size(); ++i)
        text += hexDigitAt(*this, i);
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
