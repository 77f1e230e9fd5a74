#include "models/store/pasted.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/import/collect/result_writer.h"
#include "models/import/loader/formats.h"

#include <QDir>

namespace ks {

Pasted keepPasted(const QString &text, const QString &html)
{
    // A page whose manifest is folded away has it only in the markup.
    const bool needsMarkup = !text.contains("apiVersion") && html.contains("apiVersion");
    const std::string content = (needsMarkup ? "<html>" + html : text).toStdString();
    const TextFormat *format = detectFormat(content);
    // The start is enough to tell, and the window must not wait.
    if (readText(format, content.substr(0, limits::mebibyte), 1, {}).recognised == 0)
        return {{},
                Text::tr("The clipboard holds nothing that KernelScope reads. On a run's page, "
                         "choose \"Show manifest\", select all and copy.")};
    const QDir folder(dataFolder("pasted"));
    folder.mkpath(".");
    const QString path = folder.filePath(shortHash(content) + (needsMarkup ? ".html" : ".txt"));
    const QString failure = writeWhole(path, content);
    return {failure.isEmpty() ? path : QString(), failure};
}

} // namespace ks
