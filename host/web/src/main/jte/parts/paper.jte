@import dev.parlor.core.play.Pace
@import dev.parlor.api.Answer
@import dev.parlor.api.Speech
@import dev.parlor.api.data.Block
@import dev.parlor.core.speech.Sounds
@import dev.parlor.school.paper.Paper
@import dev.parlor.web.view.PaperView
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param PaperView view
@param String rekey = ""
!{List<Paper.Item> items = view.paper().counted();}
<p>${reader.words(view.paper().inWords(Pace.USUAL))}</p>
@if(view.silent() > 0)<p id="silent" class="warning">${reader.words("web.paper.silent", view.silent())}</p>@elseif(!view.sources().isEmpty())<p class="quiet">${reader.words("web.paper.spoken")}</p>@endif
<div id="paper" class="scroll" tabindex="0" role="region" aria-label="${reader.words("web.paper.questions")}" data-stop="${reader.words("web.sound.stop")}" data-failed="${reader.words("sound.unreadable")}" data-denied="${reader.words("web.sound.denied")}"><table>
  <thead><tr><td></td><th scope="col">${reader.words("web.room.question")}</th><th scope="col">${reader.words("web.room.answer")}</th>@if(!view.sources().isEmpty())<th scope="col">${reader.words("web.sound")}</th>@endif</tr></thead>
  <tbody>
    @for(int place = 0; place < items.size(); place++)
      !{Paper.Item item = items.get(place); Sounds.Source source = view.sources().get(place);}
      <tr>
        <th scope="row">${place + 1}</th>
        <td dir="auto">@template.parts.thumbnails(item.panel().all(Block.Image.class).toList())${item.dictation().map(speech -> speech.words().toString()).orElse(item.text())}@if(!item.choices().isEmpty()) <small>${String.join(" · ", item.choices())}</small>@endif</td>
        <td dir="auto"><b>${item.key().answer().kind().isList() ? item.answer() : String.join(" · ", item.accepted(reader))}</b>@if(!rekey.isEmpty() && !(view.paper().endless() && item.key().answer().kind() == Answer.Kind.NUMBER))@template.parts.rekey(reader, item, place, rekey)@endif</td>
        @for(Speech speech : item.dictation().stream().toList())
          <td><span class="row sounds" data-sound="${PaperView.address(speech)}">
            @if(source != Sounds.Source.NONE)<button type="button" class="small" data-listen>@template.parts.icon("volume-2")${source == Sounds.Source.RECORDING ? reader.words("web.sound.yours") : reader.words("web.sound.listen")}</button>@endif
            <button type="button" class="small" data-record>${reader.words("web.sound.record")}</button>
            <label class="button small">${reader.words("web.sound.file")}<input type="file" accept="audio/*" class="unseen-text"></label>
            @if(source == Sounds.Source.RECORDING)<button type="button" class="small" data-remove>${reader.words("web.sound.remove")}</button>@endif
          </span></td>
        @endfor
      </tr>
    @endfor
  </tbody>
</table></div>
