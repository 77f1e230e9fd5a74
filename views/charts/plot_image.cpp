#include "views/charts/plot_image.h"

#include "models/present/table.h"
#include "views/charts/plot_drawing.h"
#include "views/style/shortening.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsScene>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ks {
namespace {

constexpr QSize size(760, 440);

void paintPlot(QPaintDevice &device, Plot plot, const Viewport &viewport)
{
    // Font sizes are in pixels, as an SVG file's resolution is not the screen's.
    QFont font = QApplication::font();
    font.setPixelSize(13);
    QFont titleFont = font;
    titleFont.setBold(true);
    titleFont.setPixelSize(16);
    const Colours &light = lightColours();

    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, size), light.base);
    QRect rest = QRect({}, size).adjusted(12, 10, -12, 0);
    const auto write = [&](const QString &text, const QFont &face, Tone tone) {
        QRect used;
        painter.setFont(face);
        painter.setPen(light.of(tone));
        painter.drawText(rest, Qt::TextWordWrap | Qt::TextDontClip, printable(text), &used);
        rest.setTop(used.bottom() + 5);
    };
    write(elided(plot.title, QFontMetrics(titleFont), Qt::ElideRight, 2 * rest.width()), titleFont,
          Tone::Normal);
    write(plot.caption.left(600), font, Tone::Quiet);

    QFont small = font;
    small.setPixelSize(11);
    QRect credit;
    painter.setFont(small);
    painter.drawText(rest.adjusted(0, 0, 0, -6), Qt::TextWordWrap | Qt::AlignBottom,
                     printable(plot.credit()).left(500), &credit);

    const QRectF area(rest.left(), rest.top() + 4, rest.width(), credit.top() - rest.top() - 12);
    QGraphicsScene scene;
    auto *chart = new QChart;
    scene.addItem(chart);
    chart->setMinimumSize(1, 1);
    chart->resize(area.size());
    drawPlot(chart, plot, viewport, light, font);
    scene.render(&painter, area, QRectF({}, area.size()));
}

} // namespace

QImage plotAsImage(const Plot &plot, const Viewport &viewport)
{
    QImage image(2 * size, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintPlot(image, plot, viewport);
    return image;
}

QByteArray plotAsPng(const Plot &plot, const Viewport &viewport)
{
    QBuffer buffer;
    plotAsImage(plot, viewport).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray plotAsPdf(const Plot &plot, const Viewport &viewport)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("KernelScope");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(size, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintPlot(writer, plot, viewport);
    return buffer.data();
}

QByteArray plotAsSvg(const Plot &plot, const Viewport &viewport)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    // The plot's own title is untrusted text from a file, so it is only drawn.
    generator.setTitle("KernelScope");
    paintPlot(generator, plot, viewport);
    return buffer.data();
}

QByteArray wholePlotAsSvg(const Plot &plot)
{
    return plotAsSvg(plot, Viewport::fitting(plot, plot.logarithmic));
}

} // namespace ks
