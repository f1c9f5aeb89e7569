@import dev.parlor.api.Tone
@import dev.parlor.core.view.Line
@import java.util.List
@import java.util.Locale
@param List<Line> lines
@param String expected = ""
<%-- The dashes that set off a heading in line mode would only wrap here. --%>
@for(Line line : lines)
  !{String text = line.text().key().startsWith("-") ? line.text().key().replaceFirst("^-+([^-].*?)-{4,}$", "$1") : line.text().key(); int at = expected.isEmpty() || line.tone() != Tone.WRONG ? -1 : text.lastIndexOf(expected);}
  @if(text.startsWith("-") && text.matches("-{8,}"))
    <hr>
  @elseif(at >= 0)
    <p class="line wrong" dir="auto">@template.parts.icon("x")<span>${text.substring(0, at)}<mark>${expected}</mark>${text.substring(at + expected.length())}</span></p>
  @else
    <p class="line ${line.tone().name().toLowerCase(Locale.ROOT)}" dir="auto">@if(line.tone() == Tone.RIGHT || line.tone() == Tone.WRONG)@template.parts.icon(name = line.tone() == Tone.RIGHT ? "check" : "x")@endif<span>${text}</span></p>
  @endif
@endfor
