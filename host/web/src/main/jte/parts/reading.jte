@import dev.parlor.questions.Outline
@import dev.parlor.questions.read.Alternatives
@import dev.parlor.questions.read.Dialect
@import dev.parlor.web.view.ReadingFields
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param ReadingFields fields
@param List<String> columns
@param boolean doubtful
@param boolean questions
!{Outline outline = fields.outline(); String auto = reader.words("web.reading.auto");}
@if(!outline.equals(Outline.NONE) || (questions && fields.isOfAFile()))
  <details id="reading" open="${doubtful}">
    <summary>${reader.words("web.reading.title")}</summary>
    <div class="fields">
      @if(questions)
        <div class="field" id="answers">
          <label for="option-answers">${reader.words("option.about.answers")}</label>
          <select id="option-answers" name="option-answers"><option value="">${auto}</option>@for(String way : Alternatives.WAYS)<option value="${way}" selected="${way.equals(fields.value(Dialect.Setting.ANSWERS))}">${reader.words("web.reading.answers." + way)}</option>@endfor</select>
        </div>
      @endif
      @if(outline.sheets().size() > 1)
        <div class="field" id="sheet">
          <label for="option-sheet">${reader.words("web.reading.sheet")}</label>
          <select id="option-sheet" name="option-sheet"><option value="">${auto}</option>@for(String sheet : outline.sheets())<option value="${sheet}" selected="${sheet.equals(fields.value(Dialect.Setting.SHEET))}">${sheet}</option>@endfor</select>
        </div>
      @endif
      @for(int which = 0; which < columns.size() && outline.columns().size() > 1; which++)
        <div class="field" id="column${which}">
          <label for="option-columns${which}">${columns.get(which)}</label>
          <select id="option-columns${which}" name="option-columns"><option value="">${auto}</option>@for(int column = 1; column <= outline.columns().size(); column++)<option value="${column}" selected="${fields.isPicked(which, column)}">${fields.describe(column)}</option>@endfor</select>
        </div>
      @endfor
      @if(outline.text())
        <div class="field" id="encoding">
          <label for="option-encoding">${reader.words("web.reading.encoding")}</label>
          <select id="option-encoding" name="option-encoding"><option value="">${auto}</option>@for(String name : ReadingFields.ENCODINGS)<option value="${name}" selected="${name.equals(fields.value(Dialect.Setting.ENCODING))}">${reader.words("web.encoding." + name)}</option>@endfor</select>
        </div>
        <div class="field" id="separator">
          <label for="option-separator">${reader.words("web.reading.separator")}</label>
          <input id="option-separator" name="option-separator" value="${fields.value(Dialect.Setting.SEPARATOR)}" placeholder="${auto}" autocomplete="off">
        </div>
      @endif
    </div>
  </details>
@endif
