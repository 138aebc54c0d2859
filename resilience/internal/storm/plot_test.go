package storm

import (
	"bytes"
	"fmt"
	"time"
)

const (
	columns               = 3
	cellWidth, cellHeight = 330, 235
	areaWidth, areaHeight = 275, 150
	legendHeight          = 40
	rateStep              = 200

	attemptColour, successColour = "#d55e00", "#0072b2"
)

// plot draws one panel per run, all to the same scale.
func plot(runs []*run) []byte {
	top := 0
	for _, r := range runs {
		top = max(top, (r.peak()/rateStep+1)*rateStep)
	}
	width, height := columns*cellWidth+20, legendHeight+(len(runs)+columns-1)/columns*cellHeight

	svg := new(bytes.Buffer)
	fmt.Fprintf(svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="11" fill="#222">
<title>Requests per second after a blip, under each retry policy</title>
<rect width="100%%" height="100%%" fill="#fff"/>
`, width, height)
	for i, entry := range []struct{ stroke, label string }{
		{`stroke="` + attemptColour + `" stroke-width="2"`, "attempts per second"},
		{`stroke="` + successColour + `" stroke-width="2"`, "successful calls per second"},
		{`stroke="#222" stroke-dasharray="4 3"`, "the server's capacity"},
		{`stroke="#e4e4e4" stroke-width="12"`, "blip: the server freezes, then restarts"},
	} {
		x := 42 + i*215
		fmt.Fprintf(svg, `<path d="M%d 20h22" %s/><text x="%d" y="24" font-size="12">%s</text>`+"\n", x, entry.stroke, x+28, entry.label)
	}
	for i, r := range runs {
		fmt.Fprintf(svg, `<g transform="translate(%d %d)">`+"\n", i%columns*cellWidth+42, legendHeight+i/columns*cellHeight+48)
		panel{svg, top}.draw(r)
		svg.WriteString("</g>\n")
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

type panel struct {
	svg *bytes.Buffer
	top int // the rate at the upper edge
}

func (panel) x(at time.Duration) float64 { return areaWidth * float64(at) / float64(runLength) }
func (p panel) y(rate int) float64       { return areaHeight * (1 - float64(rate)/float64(p.top)) }

func (p panel) draw(r *run) {
	fmt.Fprintf(p.svg, `<text y="-26" font-size="12" font-weight="bold">%s</text><text y="-11">load %.2f×, %.0f%% succeed at the end</text>`+"\n", r.title, r.load(), 100*r.finalSuccess())
	fmt.Fprintf(p.svg, `<rect x="%.1f" width="%.1f" height="%d" fill="#e4e4e4"/>`+"\n", p.x(blipStart), p.x(r.blip), areaHeight)
	for rate := 0; rate <= p.top; rate += rateStep {
		fmt.Fprintf(p.svg, `<path d="M0 %.1fh%d" stroke="#ddd"/><text x="-5" y="%.1f" text-anchor="end">%d</text>`+"\n", p.y(rate), areaWidth, p.y(rate)+4, rate)
	}
	for at := time.Duration(0); at <= runLength; at += 10 * time.Second {
		fmt.Fprintf(p.svg, `<text x="%.1f" y="%d" text-anchor="middle">%.0f s</text>`+"\n", p.x(at), areaHeight+15, at.Seconds())
	}
	fmt.Fprintf(p.svg, `<path d="M0 %.1fh%d" stroke="#222" stroke-dasharray="4 3"/>`+"\n", p.y(capacity), areaWidth)
	p.line(&r.attempts, attemptColour)
	p.line(&r.successes, successColour)
}

func (p panel) line(s *series, colour string) {
	fmt.Fprintf(p.svg, `<polyline fill="none" stroke="%s" stroke-width="1.3" stroke-linejoin="round" points="`, colour)
	for bin, n := range s {
		fmt.Fprintf(p.svg, "%.1f,%.1f ", p.x(time.Duration(bin)*time.Second/binsPerSec), p.y(n*binsPerSec))
	}
	p.svg.WriteString("\"/>\n")
}
