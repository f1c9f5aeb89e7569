@import dev.parlor.web.view.Field
@import dev.parlor.wording.Language
@param Language reader
@param Field field
!{String id = field.name(); boolean refused = !field.refusal().isEmpty(); String about = id + (refused ? "-refusal" : "-help");}
@if(field.control() == Field.Control.TICKS || field.control() == Field.Control.ROUND)
  <fieldset id="${id}" class="field" aria-describedby="${about}">
    <legend>${field.label()}</legend>
    @if(field.control() == Field.Control.TICKS)<input type="hidden" name="${id}" value="${Field.TICKS}">@endif
    <div class="picks">
      @for(Field.Pick pick : field.picks())<label><input type="${field.control() == Field.Control.TICKS ? "checkbox" : "radio"}" name="${id}" value="${pick.value()}" checked="${pick.chosen()}"><span>${pick.label()}</span></label>@endfor
    </div>
    @if(field.control() == Field.Control.TICKS && field.picks().size() > 4)
      <div class="row"><button type="button" class="small" data-tick="all">${reader.words("web.options.all")}</button><button type="button" class="small" data-tick="none">${reader.words("web.options.none")}</button></div>
    @endif
    <small id="${id}-help">${field.help()}</small>
    @template.parts.refusal(field.refusal(), id + "-refusal")
  </fieldset>
@else
  <div class="field">
    @if(field.control() == Field.Control.SWITCH)
      <input type="hidden" name="${id}" value="false">
      <div class="picks"><label><input id="${id}" type="checkbox" name="${id}" value="true" checked="${field.value().equals("true")}" aria-describedby="${about}"><span>${field.label()}</span></label></div>
    @else
      <label for="${id}">${field.label()}</label>
      @if(field.control() == Field.Control.LANGUAGE)
        @template.parts.languages(reader, id, field.value())
      @elseif(field.control() == Field.Control.FILE)
        <input id="${id}" name="${id}" type="file" aria-describedby="${about}" aria-invalid="${refused ? "true" : null}">
      @else
        <input id="${id}" name="${id}" value="${field.value()}" inputmode="${field.keyboard()}" list="${field.picks().isEmpty() ? null : id + "-list"}" autocomplete="off" aria-describedby="${about}" aria-invalid="${refused ? "true" : null}">
        @if(!field.picks().isEmpty())<datalist id="${id}-list">@for(Field.Pick pick : field.picks())<option value="${pick.value()}"></option>@endfor</datalist>@endif
      @endif
    @endif
    <small id="${id}-help">${field.control() == Field.Control.LANGUAGE ? reader.words("web.language.about") : field.help()}</small>
    @template.parts.refusal(field.refusal(), id + "-refusal")
  </div>
@endif
