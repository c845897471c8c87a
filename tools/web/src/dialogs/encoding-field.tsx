// SPDX-License-Identifier: MIT
const ENCODINGS = {
  "Windows-1252": "Western European",
  "Windows-1250": "Central European",
  "Windows-1251": "Cyrillic",
  GBK: "Simplified Chinese",
  Big5: "Traditional Chinese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
};

interface Props {
  /** Empty if none is chosen. */
  encoding: string;
  onChange: (encoding: string) => void;
}

export function EncodingField({ encoding, onChange }: Props) {
  return (
    <label>
      Encoding
      <select value={encoding} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">As declared, or UTF-8</option>
        {Object.entries(ENCODINGS).map(([name, script]) => (
          <option key={name} value={name}>
            {script} ({name})
          </option>
        ))}
      </select>
    </label>
  );
}
