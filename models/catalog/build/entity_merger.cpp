#include "models/catalog/build/entity_merger.h"

#include "models/catalog/run.h"
#include "models/manifest/writing.h"

#include <algorithm>
#include <set>

namespace ks {
namespace {

std::string labelOf(const Case &only)
{
    std::string label;
    for (const auto &[name, value] : only.axes)
        label.append(label.empty() ? "" : " ")
            .append(name)
            .append("=")
            .append(std::to_string(value));
    return label;
}

/// A profiled kernel's axes are only its grid, which launches with other inputs may share.
std::string labelWithShapes(const Catalog &catalog, const WorkloadEntry &workload)
{
    constexpr std::size_t mostShown = 4;
    const std::string_view known = catalog.strings[workload.label];
    std::string label(known);
    const auto tensors = workload.tensors.of(catalog.tensors);
    for (std::size_t i = 0;
         i < tensors.size() && i <= mostShown && known.find('[') == std::string_view::npos; ++i)
        label.append(label.empty() ? "" : " ")
            .append(i < mostShown ? catalog.strings[tensors[i].shape] : "…");
    return label;
}

/// If some launches of a kernel have shapes, this labels the workloads that have none. Those may
/// mix several shapes, and must not pass for just one more.
void markUnknownShapes(Catalog &catalog)
{
    constexpr std::string_view mark = "(shapes unknown)";
    const auto isProfiled = [&](const WorkloadEntry &workload) {
        return catalog.strings[workload.family] == profiledKernelFamily;
    };
    std::set<std::optional<Index>> withShapes;
    for (const WorkloadEntry &workload : catalog.workloads) {
        if (workload.tensors.count > 0 && isProfiled(workload))
            withShapes.insert(workload.operation);
    }
    for (WorkloadEntry &workload : catalog.workloads) {
        if (workload.tensors.count > 0 || !withShapes.contains(workload.operation))
            continue;
        std::string label(catalog.strings[workload.label]);
        if (!label.starts_with(mark))
            workload.label =
                catalog.strings.intern(label.insert(0, label.empty() ? "" : " ").insert(0, mark));
    }
}

std::string distinctWords(std::vector<std::string_view> words)
{
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    std::string joined;
    for (const std::string_view word : words)
        joined.append(joined.empty() ? "" : " ").append(word);
    return joined;
}

std::string dtypesOf(const Case &only)
{
    std::vector<std::string_view> dtypes(only.tensors.size());
    std::ranges::transform(only.tensors, dtypes.begin(), &Tensor::dtype);
    return distinctWords(std::move(dtypes));
}

std::string tagsOf(const OperationRecord &record, bool wantsModels)
{
    constexpr std::string_view prefix = "model:";
    std::vector<std::string_view> words;
    for (const std::string_view tag : record.tags) {
        if (tag.starts_with(prefix) == wantsModels)
            words.push_back(tag.substr(wantsModels ? prefix.size() : 0));
    }
    // The families gqa and mla are kinds of attention, but their names do not say so.
    if (!wantsModels && (record.family.starts_with("gqa") || record.family.starts_with("mla")))
        words.emplace_back("attention");
    return distinctWords(std::move(words));
}

template <typename T> T &grownTo(std::vector<T> &list, Index index)
{
    list.resize(std::max<std::size_t>(list.size(), index + 1));
    return list[index];
}

template <typename T> Slice sliceFor(const Column<T> &all, std::size_t count)
{
    return {static_cast<std::uint32_t>(all.size()), static_cast<std::uint32_t>(count)};
}

} // namespace

EntityMerger::EntityMerger(Catalog &catalog) : m_catalog(catalog), m_isAdding(catalog.size() > 0)
{
    for (Index index = 0; index < catalog.sources.size(); ++index)
        m_sourcesBySlug[catalog.sources[index].slug] = index;
}

Digest EntityMerger::correctnessKey(Index workload) const
{
    return m_isAdding ? manifestOf(m_catalog, m_catalog.workloads[workload]).correctnessKey
                      : m_correctnessKeys.at(workload);
}

void EntityMerger::add(const Batch &batch, std::uint32_t firstBlock)
{
    for (const OperationRecord &record : batch.operations) {
        OperationEntry &entry =
            m_catalog.operations[find(m_catalog.operations, m_operations, record.digest)];
        if (take(entry, record, firstBlock)) {
            entry.family = intern(record.family);
            entry.constants = addAxes(record.constants);
            entry.dtypes =
                intern(distinctWords({record.inputTypes.begin(), record.inputTypes.end()}));
        }
        if (entry.tags == 0 || !record.tags.empty()) {
            entry.tags = intern(tagsOf(record, false));
            entry.models = intern(tagsOf(record, true));
        }
    }
    for (const WorkloadRecord &record : batch.workloads)
        addWorkload(record, firstBlock);
    for (const ImplementationRecord &record : batch.implementations)
        addImplementation(record, firstBlock);
    for (const Record &record : batch.protocols)
        take(m_catalog.protocols[protocol(record.digest)], record, firstBlock);
    for (const EnvironmentRecord &record : batch.environments)
        addEnvironment(record, firstBlock);
    // A submission must name a project, so ours say "unknown".
    for (const ProjectRecord &record : batch.projects)
        m_projectNames.emplace(intern(record.id),
                               record.name == "unknown" ? 0 : intern(record.name));
    for (const SourceRecord &record : batch.sources)
        addSource(record);
    for (const ArtifactRecord &record : batch.artifacts) {
        m_catalog.artifacts.emplace(
            record.digest,
            ArtifactEntry{intern(record.mediaType), intern(record.uri), intern(record.licence)});
    }
}

bool EntityMerger::take(Entity &entity, const Record &record, std::uint32_t firstBlock)
{
    if (record.wrongDigest)
        m_misstated.insert(*record.wrongDigest);
    const std::pair<std::uint32_t, std::string_view> known(entity.manifest.size,
                                                           m_catalog.strings[entity.title]);
    const auto size = record.sharedText ? static_cast<std::uint32_t>(record.sharedText->size())
                                        : record.text.size;
    if (entity.manifest && std::pair(size, std::string_view(record.title)) <= known)
        return false;
    m_changedEarlier |= m_isAdding && !m_added.contains(entity.digest);
    entity.manifest = record.sharedText
                          ? m_catalog.manifests.add(*record.sharedText)
                          : TextRef{record.text.block + firstBlock, record.text.offset, size};
    entity.title = intern(record.title);
    return true;
}

Slice EntityMerger::addAxes(const Axes &axes)
{
    const Slice slice = sliceFor(m_catalog.axes, axes.size());
    for (const auto &[name, value] : axes)
        m_catalog.axes.add({intern(name), value});
    return slice;
}

void EntityMerger::addWorkload(const WorkloadRecord &record, std::uint32_t firstBlock)
{
    const Index index = workload(record.digest);
    WorkloadEntry &entry = m_catalog.workloads[index];
    if (entry.operationName == 0)
        entry.operationName = intern(record.operationName);
    if (!take(entry, record, firstBlock))
        return;
    const std::optional<Workload> &whole = record.workload;
    const Case &only = whole && !whole->isSuite ? whole->cases.front() : record.described;
    if (whole) {
        entry.operation = find(m_catalog.operations, m_operations, whole->operation);
        grownTo(m_correctnessKeys, index) = whole->correctnessKey;
    }
    entry.suiteCases = whole && whole->isSuite ? whole->cases.size() : 0;
    entry.label = intern(entry.suiteCases > 0 ? "suite of " + std::to_string(entry.suiteCases)
                                              : labelOf(only));
    entry.dtypes = intern(dtypesOf(only));
    entry.axes = addAxes(only.axes);
    entry.firstCase = static_cast<std::uint32_t>(m_catalog.caseAxes.size());
    for (std::size_t number = 0; whole && number < entry.suiteCases; ++number)
        m_catalog.caseAxes.add(addAxes(whole->cases[number].axes));
    entry.tensors = sliceFor(m_catalog.tensors, only.tensors.size());
    for (const Tensor &tensor : only.tensors)
        m_catalog.tensors.add(
            {intern(tensor.name), intern(tensor.dtype), intern(tensor.shapeText())});
}

void EntityMerger::addImplementation(const ImplementationRecord &record, std::uint32_t firstBlock)
{
    const Index index = implementation(record.digest);
    ImplementationEntry &entry = m_catalog.implementations[index];
    if (take(entry, record, firstBlock)) {
        entry.revision = intern(record.revision);
        entry.author = intern(record.author);
        entry.licence = intern(record.licence);
        entry.language = intern(record.language);
        entry.hasSource = !record.sourceDigest.empty();
    }
    if (entry.slug == 0)
        entry.slug = m_catalog.siteIds.intern(record.slug);
    entry.isReference |= record.isReference;
    if (entry.project == 0)
        entry.project = intern(record.project);
    if (StringId &id = grownTo(m_projectOfImplementation, index); id == 0)
        id = intern(record.projectId);
}

void EntityMerger::addEnvironment(const EnvironmentRecord &record, std::uint32_t firstBlock)
{
    EnvironmentEntry &entry = m_catalog.environments[environment(record.digest)];
    if (!take(entry, record, firstBlock))
        return;
    entry.namesQueue = record.formFactor.starts_with("runner:");
    const bool hasFormFactor = !record.formFactor.empty() && !entry.namesQueue;
    if (record.product != "unknown")
        entry.gpu =
            intern(hasFormFactor ? record.product + ' ' + record.formFactor : record.product);
    if (record.architecture != "unknown")
        entry.architecture = intern(record.architecture);
    if (record.versions.contains(processorKey))
        entry.processor = intern(record.versions.at(processorKey));
    std::string device;
    for (const auto &[key, word] : {std::pair(deviceIndexKey, "device "), {rankKey, "rank "}}) {
        if (record.versions.contains(key))
            device += (device.empty() ? "" : ", ") + (word + record.versions.at(key));
    }
    entry.device = intern(device);
}

Index EntityMerger::source(std::string_view slug)
{
    const StringId id = intern(slug);
    const auto [found, added] =
        m_sourcesBySlug.try_emplace(id, static_cast<Index>(m_catalog.sources.size()));
    if (added)
        m_catalog.sources.push_back({.slug = id});
    return found->second;
}

void EntityMerger::addSource(const SourceRecord &record)
{
    const Index index = source(record.slug);
    const auto fill = [this](StringId &field, const std::string &text) {
        field = field != 0 ? field : intern(text);
    };
    SourceEntry &entry = m_catalog.sources[index];
    fill(entry.name, record.name);
    fill(entry.licence, record.licence);
    fill(entry.attribution, record.attribution);
    fill(entry.url, record.url);
    fill(entry.terms, record.terms);
    if (!record.id.empty())
        m_sourcesById.emplace(intern(record.id), index);
}

std::optional<Index> EntityMerger::sourceWithId(StringId id) const
{
    const auto found = m_sourcesById.find(id);
    return found == m_sourcesById.end() ? std::nullopt : std::optional(found->second);
}

bool EntityMerger::isForged(const Entity &entity) const
{
    return !m_misstated.empty() && !entity.manifest && m_misstated.contains(entity.digest);
}

void EntityMerger::finish()
{
    m_catalog.manifests.flush();
    for (Index index = 0; index < m_projectOfImplementation.size(); ++index) {
        const StringId id = m_projectOfImplementation[index];
        if (const auto name = m_projectNames.find(id); id != 0 && name != m_projectNames.end())
            m_catalog.implementations[index].project = name->second;
    }
    for (WorkloadEntry &entry : m_catalog.workloads) {
        if (entry.operation && m_catalog.operations[*entry.operation].manifest) {
            entry.operationName = m_catalog.operations[*entry.operation].title;
            entry.family = m_catalog.operations[*entry.operation].family;
            // A suite states no tensors of its own.
            if (entry.suiteCases > 0)
                entry.dtypes = m_catalog.operations[*entry.operation].dtypes;
            if (m_catalog.strings[entry.family] == profiledKernelFamily)
                entry.label = intern(labelWithShapes(m_catalog, entry));
        }
    }
    markUnknownShapes(m_catalog);
}

} // namespace ks
